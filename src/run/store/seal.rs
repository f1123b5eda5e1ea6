//! The seal by which we know a file that we wrote and nobody has changed: a hash of its kind and its content.
use super::files;
use crate::run::RunError;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub(super) enum SealPlacement {
    /// In a last line, between these two marks of a comment.
    Comment(&'static str, &'static str),
    /// In a hidden file beside it, where the format has no comments.
    Beside,
}

#[derive(Clone, Copy)]
pub(super) struct Seal {
    /// Is hashed with the content, so a new wording would unseal the users' files.
    pub kind: &'static str,
    pub placement: SealPlacement,
}

impl Seal {
    /// The bytes to write to `path`. A seal beside it is added first, so that a crash leaves no unsealed file.
    pub fn apply(self, path: &Path, content: &[u8]) -> Result<Vec<u8>, RunError> {
        if let SealPlacement::Beside = self.placement {
            files::append_json(&file_beside(path), &self.digest(content))?;
        }
        Ok([content, self.last_line(content).as_bytes()].concat())
    }

    pub fn is_intact(self, path: &Path, bytes: &[u8]) -> Result<bool, RunError> {
        if let SealPlacement::Beside = self.placement {
            return Ok(files::read_json_lines(&file_beside(path))?.contains(&self.digest(bytes)));
        }
        let (content, last_line) = bytes.split_at(bytes.len().saturating_sub(self.last_line(b"").len()));
        Ok(last_line == self.last_line(content).as_bytes())
    }

    /// Its length does not depend on the content.
    fn last_line(self, content: &[u8]) -> String {
        match self.placement {
            SealPlacement::Comment(open, close) => format!("\n{open}samegame seal {}{close}\n", self.digest(content)),
            SealPlacement::Beside => String::new(),
        }
    }

    /// FNV-1a, which is the same on every machine and in every release.
    fn digest(self, content: &[u8]) -> String {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", self.kind.as_bytes().iter().chain(content).fold(0xcbf2_9ce4_8422_2325, step))
    }
}

fn file_beside(path: &Path) -> PathBuf {
    let path = files::link_target(path);
    path.with_file_name(format!(".{}.seal", path.file_name().unwrap_or_default().display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digest_is_the_published_one() {
        assert_eq!(Seal { kind: "foo", placement: SealPlacement::Beside }.digest(b"bar"), "85944171f73967e8");
    }

    #[test]
    fn any_change_breaks_a_seal() {
        let (seal, path) = (Seal { kind: "list", placement: SealPlacement::Comment("# ", "") }, Path::new("unused"));
        let sealed = seal.apply(path, b"hot = 40\n").unwrap();
        assert!(seal.is_intact(path, &sealed).unwrap());
        for at in 0..=sealed.len() {
            let (before, after) = sealed.split_at(at);
            assert!(!seal.is_intact(path, &[before, b"1", after].concat()).unwrap());
            assert_eq!(seal.is_intact(path, before).unwrap(), after.is_empty());
        }
    }
}
