//go:build !kindi_no_english

package kindi

import (
	"kindi/model"
	"kindi/model/builtin"
)

func defaultModels() []*model.Model { return []*model.Model{builtin.English()} }
