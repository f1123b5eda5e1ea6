//! How a checkpoint names the file of its board.
use super::files::folder_of;
use super::fingerprint::Fingerprint;
use serde::{Deserialize, Serialize};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardFile {
    /// From the answer's folder or from `~`, with `/` between its parts. On another drive it is absolute.
    path: String,
    /// Of the file's bytes. It shows a file to be unchanged even if only flags make it readable.
    pub fingerprint: Fingerprint,
}

impl BoardFile {
    pub fn new(file: &Path, fingerprint: Fingerprint, answer: &Path) -> Option<BoardFile> {
        let [from, to] = [answer, file].map(|file| folder_of(file).canonicalize().ok());
        let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
        let to = to?.join(file.file_name()?);
        let path = match way_between(&from?, &to, home.as_deref()) {
            Some(way) => way.to_str()?.replace(MAIN_SEPARATOR, "/"),
            None => to.to_str()?.to_owned(),
        };
        Some(BoardFile { path, fingerprint })
    }

    /// The file, if it is still where it was from `answer`.
    pub fn seen_from(&self, answer: &Path) -> Option<PathBuf> {
        let file = match self.path.strip_prefix("~/") {
            Some(from_home) => std::env::home_dir()?.join(from_home),
            None => answer.with_file_name(&self.path),
        };
        file.is_file().then_some(file)
    }
}

/// There is none to another drive. One into the `home` folder from outside would name the user, so it starts at `~`.
fn way_between(from: &Path, to: &Path, home: Option<&Path>) -> Option<PathBuf> {
    if let Some(Ok(from_home)) = home.filter(|home| !from.starts_with(home)).map(|home| to.strip_prefix(home)) {
        return Some(Path::new("~").join(from_home));
    }
    let (steps_up, way_down) =
        from.ancestors().enumerate().find_map(|(up, top)| Some((up, to.strip_prefix(top).ok()?)))?;
    Some(PathBuf::from_iter(std::iter::repeat_n("..", steps_up)).join(way_down))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_is_relative_and_never_names_the_user() {
        let way = |from, to| way_between(Path::new(from), Path::new(to), Some(Path::new("/home/ana")));
        assert_eq!(way("/home/ana/game/out", "/home/ana/game/data/contest"), Some("../data/contest".into()));
        assert_eq!(way("/home/ana/out", "/data"), Some("../../../data".into()));
        assert_eq!(way("/data", "/data"), Some("".into()));
        assert_eq!(way("/scratch/out", "/home/ana/game"), Some("~/game".into()));
    }
}
