//! Users' text and paths, as messages may give them.
use std::path::Path;

/// Users' text with its control characters replaced, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

/// Whether `path` is `-`, which stands for standard input.
pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A path as messages give it.
pub fn shown(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { printable(&path.to_string_lossy()) }
}
