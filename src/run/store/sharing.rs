//! What lets several users work in one folder. Only Unix needs it, as a file there takes no rights from its folder.
//!
//! Changes of rights and groups are only tried: a container or a file system may refuse them, and the file serves its
//! writer without.
#[cfg(not(unix))]
pub(super) use elsewhere::*;
#[cfg(unix)]
pub(super) use unix::*;

#[cfg(unix)]
mod unix {
    use atomic_write_file::AtomicWriteFile;
    use atomic_write_file::unix::OpenOptionsExt;
    use std::fs::{File, Permissions};
    use std::io;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    use std::path::Path;

    const ROOT: u32 = 0;
    const STICKY: u32 = 0o1000;
    const OWNER_WRITES: u32 = 0o200;
    const GROUP_USES: u32 = 0o060;
    const OTHERS_USE: u32 = 0o006;
    const ALL_USE: u32 = 0o666;

    /// The file that will replace `path`. It keeps the mode and the group, and belongs to its writer.
    pub fn replacement(path: &Path, folder: &Path) -> io::Result<AtomicWriteFile> {
        let file = AtomicWriteFile::options().preserve_owner(false).open(path)?;
        let Ok(old) = path.metadata() else { return Ok(file) };
        let folder = folder.metadata()?;
        // The system would refuse only at the end, and leave the new file lying there.
        if folder.mode() & STICKY != 0 && ![ROOT, old.uid(), folder.uid()].contains(&file.metadata()?.uid()) {
            let cause = "it is another user's, and the folder's sticky bit lets only them replace it";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
        }
        let _ = fchown(file.as_file(), None, Some(old.gid()));
        Ok(file)
    }

    pub fn open_to_all(file: &File) {
        let _ = file.set_permissions(Permissions::from_mode(ALL_USE));
    }

    /// Replaces another user's file by a copy that all who may write in `folder` can add to.
    pub fn take_over(path: &Path, folder: &Path) -> io::Result<()> {
        let mode = path.metadata()?.mode();
        if mode & OWNER_WRITES == 0 {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut copy = replacement(path, folder)?;
        let folder = folder.metadata()?;
        let group = fchown(copy.as_file(), None, Some(folder.gid())).map_or(0, |()| GROUP_USES);
        let _ = copy.set_permissions(Permissions::from_mode(mode | folder.mode() & (group | OTHERS_USE)));
        io::copy(&mut File::open(path)?, &mut copy)?;
        copy.commit()
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::fs::File;
    use std::io::{self, Write};
    use std::path::{Path, PathBuf};
    use tempfile::NamedTempFile;

    /// Unlike an `AtomicWriteFile`, it is removed if the rename fails, as that does while a program holds the target open.
    pub struct Replacement {
        file: NamedTempFile,
        target: PathBuf,
    }

    impl Replacement {
        pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
            self.file.write_all(bytes)
        }

        pub fn commit(self) -> io::Result<()> {
            self.file.as_file().sync_all()?;
            std::fs::rename(self.file.path(), &self.target)
        }
    }

    pub fn replacement(path: &Path, folder: &Path) -> io::Result<Replacement> {
        let prefix = format!(".{}.", path.file_name().unwrap_or_default().display());
        let file = tempfile::Builder::new().prefix(&prefix).make_in(folder, |name| File::create_new(name))?;
        Ok(Replacement { file, target: path.to_owned() })
    }

    pub fn open_to_all(_: &File) {}

    pub fn take_over(_: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::PermissionDenied.into())
    }
}
