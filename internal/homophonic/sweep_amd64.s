//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The codes 0 to 31, as words.
DATA codes<>+0(SB)/8, $0x0003000200010000
DATA codes<>+8(SB)/8, $0x0007000600050004
DATA codes<>+16(SB)/8, $0x000b000a00090008
DATA codes<>+24(SB)/8, $0x000f000e000d000c
DATA codes<>+32(SB)/8, $0x0013001200110010
DATA codes<>+40(SB)/8, $0x0017001600150014
DATA codes<>+48(SB)/8, $0x001b001a00190018
DATA codes<>+56(SB)/8, $0x001f001e001d001c
GLOBL codes<>(SB), RODATA|NOPTR, $64

// ROW gives AX the offset of the row of the quad's term number i.
#define ROW(i) \
	MOVWLZX (i*term__size+term_digits)(DI), BX   \
	MOVWLZX (i*term__size+term_digits+2)(DI), DX \
	MOVL    (i*term__size+term_section)(DI), AX  \
	ADDL    (R9)(BX*4), AX                       \
	MOVWLZX (i*term__size+term_digits+4)(DI), BX \
	ADDL    (R9)(DX*4), AX                       \
	ADDL    (R9)(BX*4), AX

// MASK gives Y2 and Y3 the step's mass in the lane of the code in AX, and 0 elsewhere.
#define MASK \
	VMOVD        AX, X2      \
	VPBROADCASTW X2, Y2      \
	VPCMPEQW     Y2, Y13, Y3 \
	VPCMPEQW     Y2, Y12, Y2 \
	VPAND        Y9, Y2, Y2  \
	VPAND        Y9, Y3, Y3

// CROWD adds to costs the price of joining each of 16 letters, given their masses.
#define CROWD(masses, costs) \
	VPADDW     Y7, masses, Y2 \
	VPUNPCKHWD Y15, Y2, Y3    \
	VPUNPCKLWD Y15, Y2, Y2    \
	VCVTDQ2PS  Y2, Y2         \
	VCVTDQ2PS  Y3, Y3         \
	VPSLLD     $5, Y2, Y2     \
	VPSLLD     $5, Y3, Y3     \
	VPSRLD     $16, Y2, Y2    \
	VPSRLD     $16, Y3, Y3    \
	VPACKUSDW  Y3, Y2, Y2     \
	VPMULHUW   Y8, Y2, Y2     \
	VPADDUSW   Y2, costs, costs

// func sweepAVX2(c *chain, heat uint16)
//
// SI the step, DI the quad, R8 the rows, R9 the digits, R10 the steps left,
// R11 the random state, R12 the noise, R13 randomFactor, R14 randomTerm.
// Y0 and Y1 the costs, Y10 and Y11 the masses, Y12 and Y13 the codes, Y14 the heat, Y15 zero.
TEXT ·sweepAVX2(SB), NOSPLIT, $0-10
	MOVQ  c+0(FP), DX
	MOVQ  chain_steps+8(DX), R10
	TESTQ R10, R10
	JZ    empty

	MOVQ         chain_steps(DX), SI
	MOVQ         chain_quads(DX), DI
	MOVQ         chain_rows(DX), R8
	MOVQ         chain_digits(DX), R9
	MOVQ         chain_random(DX), R11
	MOVQ         chain_noise(DX), R12
	MOVQ         $const_randomFactor, R13
	MOVQ         $const_randomTerm, R14
	VMOVDQU      chain_mass(DX), Y10
	VMOVDQU      chain_mass+32(DX), Y11
	VMOVDQU      codes<>(SB), Y12
	VMOVDQU      codes<>+32(SB), Y13
	MOVWLZX      heat+8(FP), AX
	VMOVD        AX, X14
	VPBROADCASTW X14, Y14
	VPXOR        Y15, Y15, Y15

step:
	// The noise.
	IMULQ    R13, R11
	ADDQ     R14, R11
	MOVQ     R11, AX
	SHRQ     $(64-const_noiseBits), AX
	VPMULHUW (R12)(AX*2), Y14, Y0
	VPMULHUW 32(R12)(AX*2), Y14, Y1

	MOVWLZX step_quads(SI), CX
	TESTL   CX, CX
	JZ      draw

quad:
	ROW(0)
	VMOVDQU      (R8)(AX*1), Y2
	ROW(1)
	VPADDB       (R8)(AX*1), Y2, Y2
	ROW(2)
	VPADDB       (R8)(AX*1), Y2, Y2
	ROW(3)
	VPADDB       (R8)(AX*1), Y2, Y2
	VEXTRACTI128 $1, Y2, X3
	VPMOVZXBW    X2, Y2
	VPMOVZXBW    X3, Y3
	VPADDW       Y2, Y0, Y0
	VPADDW       Y3, Y1, Y1
	ADDQ         $(4*term__size), DI
	DECL         CX
	JNZ          quad

draw:
	// Take the symbol from its letter.
	MOVWLZX      step_symbol(SI), BX
	SHLL         $4, BX
	MOVL         (R9)(BX*1), AX
	SHRL         $const_codeBits, AX
	VPBROADCASTW step_mass(SI), Y9
	VPBROADCASTW step_weight(SI), Y8
	VPSRLW       $1, Y9, Y7
	MASK
	VPSUBW       Y2, Y10, Y10
	VPSUBW       Y3, Y11, Y11

	VPADDUSW step_bias(SI), Y0, Y0
	VPADDUSW step_bias+32(SI), Y1, Y1
	CROWD(Y10, Y0)
	CROWD(Y11, Y1)

	// Find the first code of least cost.
	VPMINUW      Y0, Y1, Y2
	VEXTRACTI128 $1, Y2, X3
	VPMINUW      X2, X3, X2
	VPHMINPOSUW  X2, X2
	VPBROADCASTW X2, Y2
	VPCMPEQW     Y2, Y0, Y0
	VPCMPEQW     Y2, Y1, Y1
	VPACKSSWB    Y1, Y0, Y0
	VPERMQ       $0xd8, Y0, Y0
	VPMOVMSKB    Y0, AX
	TZCNTL       AX, AX

	// Give the symbol to it.
	MASK
	VPADDW Y2, Y10, Y10
	VPADDW Y3, Y11, Y11
	SHLL   $const_codeBits, AX
	MOVL   AX, (R9)(BX*1)
	SHLL   $const_codeBits, AX
	MOVL   AX, 4(R9)(BX*1)
	SHLL   $const_codeBits, AX
	MOVL   AX, 8(R9)(BX*1)

	ADDQ $step__size, SI
	DECQ R10
	JNZ  step

	MOVQ    c+0(FP), DX
	MOVQ    R11, chain_random(DX)
	VMOVDQU Y10, chain_mass(DX)
	VMOVDQU Y11, chain_mass+32(DX)
	VZEROUPPER

empty:
	RET
