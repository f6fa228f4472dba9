//! The choices among algorithms that a definition reads.

/// The methods that a kernel is built with. An ISA's own profile uses all that it is good at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    /// Whether products are fused with sums.
    pub fma: bool,
    /// The most f32 and f64 entries of a table in registers. Larger tables are read from memory.
    pub lookup: [usize; 2],
    /// Whether exponents are taken and applied by instructions for that.
    pub exponent_ops: bool,
    /// Whether reciprocals and roots start from an estimate.
    pub estimates: bool,
    /// How polynomials are evaluated.
    pub scheme: Scheme,
}

/// What some primitives need, and not every ISA has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capability {
    /// A fused multiply-add.
    Fma,
    /// Instructions that take and apply exponents.
    ExponentOps,
    /// Estimates of reciprocals and roots.
    Estimates,
}

/// An order in which to evaluate a polynomial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheme {
    /// One chain, with the fewest operations.
    Horner,
    /// Two chains in the square, with about half the latency.
    EvenOdd,
}

impl Profile {
    /// What every ISA can do.
    pub const PLAIN: Profile =
        Profile { fma: false, lookup: [0, 0], exponent_ops: false, estimates: false, scheme: Scheme::Horner };

    /// Whether primitives that need a capability may be used.
    pub fn allows(self, capability: Capability) -> bool {
        match capability {
            Capability::Fma => self.fma,
            Capability::ExponentOps => self.exponent_ops,
            Capability::Estimates => self.estimates,
        }
    }

    /// The profile with one word of the tuning file applied. No word asks for more than it had.
    pub(super) fn with(self, word: &str) -> Result<Profile, String> {
        let entries = word.strip_prefix("table=").and_then(|entries| entries.parse().ok());
        Ok(match (word, entries) {
            ("no-fma", _) => Profile { fma: false, ..self },
            ("no-exponent-ops", _) => Profile { exponent_ops: false, ..self },
            ("no-estimates", _) => Profile { estimates: false, ..self },
            ("even-odd", _) => Profile { scheme: Scheme::EvenOdd, ..self },
            (_, Some(entries @ (0 | 8 | 16 | 32))) => {
                Profile { lookup: self.lookup.map(|most| most.min(entries)), ..self }
            }
            _ => {
                let known = "no-fma, no-exponent-ops, no-estimates, even-odd, and table=0, 8, 16 or 32";
                return Err(format!("{word:?} is none of {known}"));
            }
        })
    }
}
