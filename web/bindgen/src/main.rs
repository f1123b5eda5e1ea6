//! `bindgen WASM DIR` writes the engine's JavaScript side. It is the one part of wasm-bindgen's tool that the page needs,
//! at a fraction of its build time, and the lock file keeps it at the engine's version.
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = Vec::from_iter(std::env::args()).try_into().map_err(|_| "usage: bindgen WASM DIR")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
