//! Rules as the page spells them: a preset's name, or JSON for those that a file brought.
use crate::Reply;
use samegame::{Preset, Rules};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

pub fn parse(spelled: &str) -> Result<Rules, JsError> {
    let unknown = || JsError::new(&format!("the rules are none of {}", Rules::preset_names().join(", ")));
    Rules::named(spelled).or_else(|| serde_json::from_str(spelled).ok()).ok_or_else(unknown)
}

/// Several games have the same rules, so the `chosen` one keeps its name if it fits.
pub fn spell(rules: &Rules, chosen: &str) -> String {
    let mut names = [chosen].into_iter().chain(Rules::preset_names());
    let name = names.find(|name| Rules::named(name).as_ref() == Some(rules));
    name.map_or_else(|| json!(rules).to_string(), str::to_owned)
}

#[wasm_bindgen]
pub fn presets() -> Reply {
    let describe = |preset: Preset| {
        let (rows, columns) = preset.size();
        json!({
            "name": preset.name(), "summary": preset.summary(),
            "rows": rows, "columns": columns, "colours": preset.colours(),
        })
    };
    Ok(Value::from_iter(Preset::all().map(describe)).to_string())
}
