package picture

import (
	"image/color"
	"math"
)

// viridisStops are the colours of van der Walt and Smith's map at each tenth.
var viridisStops = [...]uint32{
	0x440154, 0x482475, 0x414487, 0x355F8D, 0x2A788E, 0x21918C, 0x22A884, 0x44BF70, 0x7AD151, 0xBDDF26, 0xFDE725,
}

// viridisAt is the colour of a value from 0 to 1.
func viridisAt(value float64) color.NRGBA {
	place := min(max(value, 0), 1) * float64(len(viridisStops)-1)
	stop := min(int(place), len(viridisStops)-2)
	low, high := rgb(viridisStops[stop]), rgb(viridisStops[stop+1])
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + (place-float64(stop))*(float64(b)-float64(a))))
	}
	return color.NRGBA{R: mix(low.R, high.R), G: mix(low.G, high.G), B: mix(low.B, high.B), A: 0xFF}
}

// viridis is the map as a palette for the plotting library.
type viridis struct{}

const viridisShades = 256

func (viridis) Colors() []color.Color {
	colours := make([]color.Color, viridisShades)
	for i := range colours {
		colours[i] = viridisAt(float64(i) / (viridisShades - 1))
	}
	return colours
}
