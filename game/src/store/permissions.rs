//! Who may read the game's files. On Windows, the user's own folders see to that.

use std::fs::{self, File, Permissions};
use std::io;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Whoever the user has let read the file still may.
    AsBefore,
    /// The file holds a code or a key.
    OwnerOnly,
}

/// Makes a new file that will take the place of one with the `old` permissions, if there is one.
#[cfg(unix)]
pub fn create(path: &Path, old: Option<Permissions>, access: Access) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    if let (Some(old), Access::AsBefore) = (old, access) {
        // Some disks have no permissions to set.
        let _ = file.set_permissions(old);
    }
    Ok(file)
}

/// Takes back from others whatever they have been allowed of a file that is the owner's only.
#[cfg(unix)]
pub fn keep_private(path: &Path, access: Access) {
    use std::os::unix::fs::PermissionsExt;
    let Ok(found) = path.metadata() else { return };
    let mode = found.permissions().mode();
    if access == Access::OwnerOnly && found.is_file() && mode & 0o077 != 0 {
        let _ = fs::set_permissions(path, Permissions::from_mode(mode & 0o700));
    }
}

/// A folder that is already there keeps the permissions that it has.
#[cfg(unix)]
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::DirBuilderExt;
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

#[cfg(not(unix))]
pub fn create(path: &Path, _old: Option<Permissions>, _access: Access) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(not(unix))]
pub fn keep_private(_path: &Path, _access: Access) {}

#[cfg(not(unix))]
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}
