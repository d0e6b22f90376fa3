//go:build kindi_no_english

package kindi

import "kindi/model"

// defaultModels names no model, so that the linker keeps only those that the program names.
func defaultModels() []*model.Model { return nil }
