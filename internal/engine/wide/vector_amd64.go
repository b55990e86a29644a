package wide

import "golang.org/x/sys/cpu"

func vectorKernels() (kernels []kernel) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512DQ {
		kernels = append(kernels, kernel{dotAVX512, combineAVX512, multiplyAVX512, furthestAVX512, addAnglesAVX512})
	}
	return append(kernels, kernel{dotAVX2, combineAVX2, multiplyAVX2, furthestAVX2, addAnglesAVX2})
}
