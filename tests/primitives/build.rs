//! Writes a function for each primitive of each ISA, and what the interpreter makes of some inputs.
//!
//! The interpreter runs here, on the host, so the test needs no generator on an emulated target.

use fastrand::Rng;
use std::{env, fs, path::Path};
use ukernel_codegen::internal::{ISAS, Isa, Lane, Primitive, Probe, Vector, interpret};

/// The lanes that each probe is tried on, at least.
const LANES: usize = 1024;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let (folder, mut modules, mut suites) = (env::var("OUT_DIR")?, String::new(), String::new());
    for isa in ISAS {
        let (Isa { name, cfg, .. }, probes) = (isa, Probe::all(isa)?);
        let (mut rng, mut data, mut trials) = (Rng::with_seed(1), Vec::new(), String::new());
        for probe in &probes {
            trials += &format!("{},\n", trial(isa, probe, &mut rng, &mut data));
        }
        fs::write(Path::new(&folder).join(name), data)?;
        let imports = format!("use ukernel::__private::{{primitives::{name}::*, table::Aligned}};");
        modules += &format!(
            "#[cfg({cfg})]\n#[allow(unused, clippy::all)]\nmod {name} {{\n{imports}\n{}}}\n",
            Probe::source(isa, &probes)
        );
        suites += &format!(
            "#[cfg({cfg})] Suite {{ isa: {name:?}, probes: {name}::PROBES, trials: &[{trials}], data: include_bytes!({name:?}) }},\n"
        );
    }
    Ok(fs::write(
        Path::new(&folder).join("probes.rs"),
        format!("{modules}const SUITES: &[Suite] = &[{suites}];"),
    )?)
}

/// Adds rounds of inputs and results to `data`, and returns the `Trial` that describes them.
fn trial(
    isa: &Isa,
    Probe { name, primitive, function }: &Probe,
    rng: &mut Rng,
    data: &mut Vec<u8>,
) -> String {
    let inputs: Vec<_> = function.inputs.iter().map(|(_, kind)| kind.lane()).collect();
    let results: Vec<_> = function.results.iter().map(|&result| function.nodes[result].kind.lane()).collect();
    let rounds = LANES / isa.lanes(inputs[0]);
    for _ in 0..rounds {
        let vectors: Vec<Vector> =
            inputs.iter().map(|&lane| (0..isa.lanes(lane)).map(|_| draw(rng, lane)).collect()).collect();
        for (vector, lane) in
            vectors.iter().chain(&interpret(function, isa, &vectors)).zip(inputs.iter().chain(&results))
        {
            data.extend(
                vector.iter().flat_map(|bits| bits.to_le_bytes().into_iter().take(lane.width() as usize / 8)),
            );
        }
    }
    let size = |lane: &Lane| isa.lanes(*lane) * lane.width() as usize / 8;
    let [inputs, sizes] = [&inputs, &results].map(|lanes| lanes.iter().map(size).collect::<Vec<_>>());
    // Those that only move bits must keep even a NaN's.
    let kind = match (primitive, results[0]) {
        (Some(Primitive::RecipEstimate | Primitive::RsqrtEstimate), _) => "Estimate",
        (Some(Primitive::Abs | Primitive::Select | Primitive::FromBits | Primitive::Exchange(_)), _)
        | (_, Lane::Int(_)) => "Bits",
        _ => "Float",
    };
    let width = results[0].width() / 8;
    format!(
        "Trial {{ name: {name:?}, rounds: {rounds}, inputs: &{inputs:?}, results: &{sizes:?}, width: {width}, kind: Kind::{kind} }}"
    )
}

/// Special values, small numbers that are often equal or halfway, or any bits but a signalling NaN's.
fn draw(rng: &mut Rng, lane: Lane) -> u64 {
    let Lane::Float(precision) = lane else {
        let top = 1 << (lane.width() - 1);
        return [rng.u64(..), rng.u64(..4), top - rng.u64(..2), !0][rng.usize(..4)] & lane.ones();
    };
    let sign = if rng.bool() { 1.0 } else { -1.0 };
    let special = [0.0, f64::INFINITY, f64::NAN, precision.decode(rng.u64(1..99)), 65520.0, 6e-8, 1.00390625];
    precision.encode(match rng.u8(..5) {
        0 => sign * special[rng.usize(..special.len())],
        1 => sign * f64::from(rng.u8(..12)) / 2.0,
        2 => sign * 300.0 * rng.f64(),
        _ => Some(precision.decode(rng.u64(..))).filter(|x| !x.is_nan()).unwrap_or(f64::NAN),
    })
}
