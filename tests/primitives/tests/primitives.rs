//! Each primitive of each ISA that this machine runs gives what the interpreter does.

include!(concat!(env!("OUT_DIR"), "/probes.rs"));

type Probe = unsafe fn(*const [u8; 64], *mut [u8; 64]);

/// The probes of one ISA. `data` has each trial's rounds in turn: its inputs, and then its results.
struct Suite {
    isa: &'static str,
    probes: &'static [Probe],
    trials: &'static [Trial],
    data: &'static [u8],
}

struct Trial {
    name: &'static str,
    rounds: usize,
    /// The bytes of each vector.
    inputs: &'static [usize],
    results: &'static [usize],
    /// The bytes of a result's lane.
    width: usize,
    kind: Kind,
}

/// How near a result must be.
#[derive(PartialEq)]
#[allow(dead_code, reason = "only some ISAs have estimates")]
enum Kind {
    Bits,
    /// Any NaN stands for another.
    Float,
    Estimate,
}

impl Trial {
    fn accepts(&self, found: &[u8], expected: &[u8]) -> bool {
        if found == expected || self.kind == Kind::Bits {
            return found == expected;
        }
        let (least, [found, expected]) = match self.width {
            4 => (1e-44, [found, expected].map(|lane| f32::from_le_bytes(lane.try_into().unwrap()).into())),
            _ => (1e-323, [found, expected].map(|lane| f64::from_le_bytes(lane.try_into().unwrap()))),
        };
        let is_near = (found - expected).abs() <= expected.abs() / 16384.0 + least;
        found.is_nan() && expected.is_nan() || self.kind == Kind::Estimate && is_near
    }
}

#[test]
fn each_primitive_agrees_with_the_interpreter() {
    for cpu in ukernel::supported() {
        let suite = SUITES.iter().find(|suite| suite.isa == cpu.name()).unwrap();
        let mut data = suite.data;
        for (trial, probe) in suite.trials.iter().zip(suite.probes) {
            for _ in 0..trial.rounds {
                let (mut inputs, mut results) = ([[0; 64]; 3], [[0; 64]; 6]);
                for (input, &size) in inputs.iter_mut().zip(trial.inputs) {
                    input[..size].copy_from_slice(data.split_off(..size).unwrap());
                }
                // SAFETY: this machine runs the ISA, and no probe has more inputs or results.
                unsafe { probe(inputs.as_ptr(), results.as_mut_ptr()) };
                for (result, &size) in results.iter().zip(trial.results) {
                    let expected = data.split_off(..size).unwrap();
                    for (j, (found, expected)) in
                        result.chunks(trial.width).zip(expected.chunks(trial.width)).enumerate()
                    {
                        let place = (suite.isa, trial.name, j);
                        assert!(
                            trial.accepts(found, expected),
                            "{place:?}: {found:x?} for {expected:x?}, from {:x?}",
                            inputs.map(|input| input[j * trial.width..][..trial.width].to_vec())
                        );
                    }
                }
            }
        }
        assert!(data.is_empty() && suite.trials.len() > 120, "{}", suite.isa);
    }
}
