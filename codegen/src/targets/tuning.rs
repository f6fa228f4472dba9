//! The tuning file, which picks each family's variant and profile.

use super::{ISAS, Profile};
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use toml::de::DeTable;

/// The picks for families such as `f32_erf_avx512`.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    suffixes: BTreeMap<String, String>,
    profiles: BTreeMap<String, Profile>,
}

impl Tuning {
    /// The picks that the library was generated with. Formulas follow them, and so give its bits.
    pub fn checked_in() -> &'static Tuning {
        static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
            Tuning::parse(include_str!("../../tuning.toml")).expect("the library was generated from it")
        });
        &TUNING
    }

    /// Reads the tables `[picks]`, of variants' suffixes, and `[profiles]`, of words that change an ISA's own.
    pub fn parse(text: &str) -> Result<Tuning> {
        let file = DeTable::parse(text).map_err(|error| Error::Tuning(error.to_string()))?.into_inner();
        let strings = |name: &str| -> Result<BTreeMap<String, String>> {
            let bad = || Error::Tuning(format!("[{name}] must be a table of strings"));
            let Some(table) = file.get(name) else { return Ok(BTreeMap::new()) };
            let entries = table.get_ref().as_table().ok_or_else(bad)?.iter();
            let pair = |key: &str, value: Option<&str>| Ok((key.into(), value.ok_or_else(bad)?.into()));
            entries.map(|(key, value)| pair(key.get_ref(), value.get_ref().as_str())).collect()
        };
        let picked = Tuning { suffixes: strings("picks")?, profiles: BTreeMap::new() };
        strings("profiles")?
            .iter()
            .try_fold(picked, |tuning, (family, words)| tuning.with_profile(family, words))
    }

    /// The same, with a family's profile replaced.
    pub(crate) fn with_profile(mut self, family: &str, words: &str) -> Result<Tuning> {
        let isa = ISAS.iter().find(|isa| family.ends_with(isa.name));
        let own = isa.map(|isa| isa.profile).ok_or_else(|| "its name ends in no ISA".to_string());
        let profile = own.and_then(|own| words.split_whitespace().try_fold(own, Profile::with));
        let profile = profile.map_err(|cause| Error::Tuning(format!("the profile of {family}: {cause}")))?;
        self.profiles.insert(family.into(), profile);
        Ok(self)
    }

    pub(crate) fn profile(&self, family: &str) -> Option<Profile> {
        self.profiles.get(family).copied()
    }

    /// Orders a family's variants: the one that is picked, or else `default`, comes first.
    pub(crate) fn tuned_first<T: Copy + PartialEq>(
        &self,
        family: &str,
        variants: &[T],
        default: T,
        suffix: impl Fn(T) -> String,
    ) -> Result<Vec<T>> {
        let tuned = match self.suffixes.get(family) {
            None => default,
            Some(pick) => variants.iter().copied().find(|&v| suffix(v) == *pick).ok_or_else(|| {
                let known: Vec<_> = variants.iter().map(|&v| suffix(v)).collect();
                Error::Tuning(format!("{family} has no variant {pick:?}, only {}", known.join(", ")))
            })?,
        };
        let mut ordered = variants.to_vec();
        ordered.sort_by_key(|&variant| variant != tuned);
        Ok(ordered)
    }

    /// Fails if it names a family that does not exist.
    pub(crate) fn check_families(&self, exists: impl Fn(&str) -> bool) -> Result<()> {
        match self.suffixes.keys().chain(self.profiles.keys()).find(|family| !exists(family)) {
            Some(family) => Err(Error::Tuning(format!("no kernel is named {family}"))),
            None => Ok(()),
        }
    }
}
