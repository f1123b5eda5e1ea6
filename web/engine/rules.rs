//! Rules as the page spells them: a preset's name, or JSON for those that a file brought.
use crate::Refusal;
use samegame::{Preset, Rules};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

pub fn parse(spelled: &str) -> Result<Rules, Refusal> {
    let unknown = || Refusal::new(format!("the rules are none of {}", Rules::preset_names().join(", ")));
    Rules::named(spelled).or_else(|| serde_json::from_str(spelled).ok()).ok_or_else(unknown)
}

pub fn spell(rules: &Rules) -> String {
    let preset = Preset::all().find(|preset| preset.rules() == *rules);
    preset.map_or_else(|| json!(rules).to_string(), |preset| preset.name().to_owned())
}

#[wasm_bindgen]
pub fn presets() -> String {
    let describe = |preset: Preset| {
        let (rows, columns) = preset.size();
        json!({
            "name": preset.name(), "summary": preset.summary(),
            "rows": rows, "columns": columns, "colours": preset.colours(),
        })
    };
    Value::from_iter(Preset::all().map(describe)).to_string()
}

#[wasm_bindgen(js_name = presetsFitting)]
pub fn presets_fitting(rows: usize, columns: usize) -> Vec<String> {
    Preset::all().filter(|preset| preset.fits(rows, columns)).map(|preset| preset.name().to_owned()).collect()
}
