package sudokupad

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
)

func (e *encoder) writeFog() {
	effects := itemList{items: rawElements(e.root.Get("triggereffect"))}
	effects.remove(func(pair gjson.Result) bool { return pair.Get("effect.type").Str == "foglight" })
	e.root.Delete("foglight")
	e.root.Delete("triggereffect")
	if e.Fog == nil {
		return
	}
	jsonobject.Set(e.root, "foglight", e.canvas.cells(e.Fog.Lit))
	for _, trigger := range e.Fog.Triggers {
		var pair export.FogTrigger
		pair.Trigger.Type, pair.Trigger.Cell = "cellvalue", e.canvas.names(trigger.Solved)
		pair.Effect.Type, pair.Effect.Cells = "foglight", e.canvas.names(trigger.Lights)
		effects.items = append(effects.items, json.RawMessage(jsonobject.Text(pair)))
	}
	if len(effects.items) > 0 {
		jsonobject.Set(e.root, "triggereffect", effects.items)
	}
}
