//! Loads native peers at run time, and keeps the list of those that are missing.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Mutex;

use libloading::os::unix::{Library as Handle, RTLD_GLOBAL, RTLD_LOCAL, RTLD_NOW};

static LOADED: Mutex<BTreeMap<String, Option<Library>>> = Mutex::new(BTreeMap::new());
static MISSING: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

/// Where `install-peers` puts them: `$UKERNEL_PEERS`, or else `bench/peers`.
pub fn folder() -> PathBuf {
    std::env::var_os("UKERNEL_PEERS")
        .map_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../peers").into(), PathBuf::from)
}

/// Records that a peer cannot take part.
pub fn note_missing(peer: &str, reason: &str) {
    MISSING.lock().unwrap().entry(peer.into()).or_insert_with(|| reason.into());
}

/// Each peer that was asked for and not found, with the reason.
pub fn missing() -> BTreeMap<String, String> {
    MISSING.lock().unwrap().clone()
}

/// A shared library, which is never unloaded.
#[derive(Clone, Copy)]
pub struct Library(&'static Handle);

impl Library {
    /// Loads `file` from the peers' folder or else from the system, or notes `peer` as missing.
    pub fn open(peer: &str, file: &str) -> Option<Self> {
        Self::load(peer, file, RTLD_LOCAL)
    }

    /// Like [`Library::open`], for a library whose symbols later ones need.
    pub fn open_global(peer: &str, file: &str) -> Option<Self> {
        Self::load(peer, file, RTLD_GLOBAL)
    }

    fn load(peer: &str, file: &str, scope: i32) -> Option<Self> {
        *LOADED.lock().unwrap().entry(file.into()).or_insert_with(|| {
            let installed = folder().join("lib").join(file);
            let path = if installed.exists() { installed } else { file.into() };
            // SAFETY: these are numerical libraries, whose initialisers ask nothing of their host.
            let handle = unsafe { Handle::open(Some(&path), RTLD_NOW | scope) };
            let note =
                |error: &libloading::Error| note_missing(peer, &error.source().unwrap_or(error).to_string());
            Some(Self(Box::leak(Box::new(handle.inspect_err(note).ok()?))))
        })
    }

    /// The function called `name`, if there is one.
    ///
    /// # Safety
    /// `F` must be its type, as a function pointer.
    pub unsafe fn function<F: Copy>(self, name: &str) -> Option<F> {
        // SAFETY: the caller vouches for the type, and the library outlives every pointer.
        unsafe { self.0.get::<F>(name).ok().map(|symbol| *symbol) }
    }
}
