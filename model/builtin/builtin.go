// Package builtin holds the built-in language models. A program links only
// those that it asks for, and a model's pages are read only as they are used.
package builtin

import (
	_ "embed"
	"sync"

	"kindi/internal/lm"
	"kindi/model"
)

var (
	//go:embed en.model
	english []byte
	//go:embed de.model
	german []byte
	//go:embed fr.model
	french []byte
	//go:embed es.model
	spanish []byte
	//go:embed it.model
	italian []byte
	//go:embed pt.model
	portuguese []byte
	//go:embed nl.model
	dutch []byte
	//go:embed la.model
	latin []byte
	//go:embed sv.model
	swedish []byte
	//go:embed pl.model
	polish []byte
	//go:embed ru.model
	russian []byte
)

// English returns the model of English.
func English() *model.Model { return load(english) }

// German returns the model of German.
func German() *model.Model { return load(german) }

// French returns the model of French.
func French() *model.Model { return load(french) }

// Spanish returns the model of Spanish.
func Spanish() *model.Model { return load(spanish) }

// Italian returns the model of Italian.
func Italian() *model.Model { return load(italian) }

// Portuguese returns the model of Portuguese.
func Portuguese() *model.Model { return load(portuguese) }

// Dutch returns the model of Dutch.
func Dutch() *model.Model { return load(dutch) }

// Latin returns the model of Latin.
func Latin() *model.Model { return load(latin) }

// Swedish returns the model of Swedish.
func Swedish() *model.Model { return load(swedish) }

// Polish returns the model of Polish.
func Polish() *model.Model { return load(polish) }

// Russian returns the model of Russian.
func Russian() *model.Model { return load(russian) }

// All returns every built-in model, English first.
func All() []*model.Model {
	return []*model.Model{
		English(), German(), French(), Spanish(), Italian(), Portuguese(),
		Dutch(), Latin(), Swedish(), Polish(), Russian(),
	}
}

// loaded holds each model by the address of its file. A table of the models
// would make the linker keep them all.
var loaded sync.Map

func load(file []byte) *model.Model {
	m, ok := loaded.Load(&file[0])
	if !ok {
		core, err := lm.LoadTrusted(file)
		if err != nil {
			panic("built-in model: " + err.Error())
		}
		m, _ = loaded.LoadOrStore(&file[0], (*model.Model)(core))
	}
	return m.(*model.Model)
}
