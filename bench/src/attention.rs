//! Attention beside PyTorch's and beside one made of products, its reading of a cache beside `Sum`, and rotary embeddings
//! beside a plain loop.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use ukernel::{Attention, Cpu, Element, Matrix, MatrixMut, Rope, f16, op};

use crate::report::{self, figure, ratio};
use crate::timing::{in_turns, race, repeat};
use crate::{library, page};

/// Heads, key heads and the size of each: of a small model, an encoder, and large models with groups of 4, 1 and 8.
const HEADS: [[usize; 3]; 5] = [[9, 3, 64], [12, 12, 32], [32, 8, 128], [32, 32, 128], [64, 8, 128]];
const PROMPT: usize = 2048;
const CACHE: usize = 4096;
/// The caches of all the layers of a model, which are far more than L3.
const CACHES_BYTES: usize = 256 << 20;
const BUDGET: Duration = Duration::from_millis(300);

/// Prints the seconds of the best of some causal calls in f32.
const PYTORCH: &str = "
import sys, timeit, torch
torch.set_num_threads(1)
heads, kv_heads, size, tokens = map(int, sys.argv[1:])
q, k, v = (torch.randn(1, count, tokens, size) for count in (heads, kv_heads, kv_heads))
call = lambda: torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)
with torch.inference_mode():
    print(min(timeit.repeat(call, number=1, repeat=8)))
";

/// Times them, and prints the results.
pub fn run() -> Result<()> {
    report::print(&tables()?)
}

/// Writes the tables of the docs.
pub fn publish() -> Result<()> {
    page::write_figures("attention", &tables()?)
}

fn tables() -> Result<String> {
    let cpu = ukernel::select();
    let row = |heads: [usize; 3], figures: Result<Vec<String>>| {
        Ok([vec![heads.map(|n| n.to_string()).join(", ")], figures?].concat())
    };
    let table = |header: &[&str], measure: fn(Cpu, [usize; 3]) -> Result<Vec<String>>| -> Result<String> {
        let rows: Result<Vec<_>> = HEADS.into_iter().map(|heads| row(heads, measure(cpu, heads))).collect();
        Ok(report::table(&[&["Heads, key heads, size"], header].concat(), rows?))
    };
    let tables = [
        table(&["2,048 causal tokens, GFLOP/s", "to PyTorch", "to `matmul` and `MaskedSoftmax`"], prompt)?,
        table(&["One token, 4,096 f16 keys in memory, GB/s", "to `Sum`", "In L3, GB/s", "to `Sum`"], token)?,
        table(&["RoPE of 64 tokens, adjacent pairs, to a plain loop", "Split pairs"], rope)?,
    ];
    Ok(tables.join("\n"))
}

fn random<T: Element>(len: usize) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(len as u64);
    let pattern = Vec::from_iter((0..65_521).map(|_| T::from_f64(3.0 * (rng.f64() - 0.5))));
    pattern.into_iter().cycle().take(len).collect()
}

fn pytorch(shape: [usize; 4]) -> Option<f64> {
    let python = library::folder().join("venv/bin/python");
    let output = Command::new(python).args(["-c", PYTORCH]).args(shape.map(|size| size.to_string())).output();
    let seconds =
        output.ok().and_then(|output| String::from_utf8_lossy(&output.stdout).trim().parse::<f64>().ok());
    if seconds.is_none() {
        library::note_missing("PyTorch", "it is not in the peers' Python");
    }
    Some(seconds? * 1e9)
}

fn prompt(cpu: Cpu, [heads, kv_heads, size]: [usize; 3]) -> Result<Vec<String>> {
    let (queries, cache) =
        (random::<f32>(PROMPT * heads * size), random::<f32>(2 * PROMPT * kv_heads * size));
    let (q, cache) =
        (Matrix::new(&queries, PROMPT, heads * size)?, Matrix::new(&cache, 2 * PROMPT, kv_heads * size)?);
    let (k, v) = (cache.block(..PROMPT, ..), cache.block(PROMPT.., ..));
    let mask = Vec::from_iter(
        (0..PROMPT * PROMPT).map(|at| if at % PROMPT > at / PROMPT { f32::NEG_INFINITY } else { 0.0 }),
    );
    let (mask, attention) =
        (Matrix::new(&mask, PROMPT, PROMPT)?, Attention::new(cpu, heads, kv_heads, size)?.causal());
    let (mut whole, mut pieced, mut scores) = (queries.clone(), queries.clone(), vec![0.0; PROMPT * PROMPT]);
    let mut compose = || -> Result<()> {
        let (mut scores, mut y) =
            (MatrixMut::new(&mut scores, PROMPT, PROMPT)?, MatrixMut::new(&mut pieced, PROMPT, q.cols())?);
        for head in 0..heads {
            let [own, shared] = [head, head / (heads / kv_heads)].map(|head| head * size..(head + 1) * size);
            cpu.matmul_transposed(q.block(.., own.clone()), k.block(.., shared.clone()), scores.reborrow())?;
            cpu.kernel(op::MaskedSoftmax).run_in_place(
                scores.reborrow(),
                (size as f32).sqrt().recip(),
                mask,
            )?;
            cpu.matmul(scores.as_matrix(), v.block(.., shared), y.block(.., own))?;
        }
        Ok(())
    };
    let ours =
        repeat(|| attention.run(q, k, v, MatrixMut::new(&mut whole, PROMPT, q.cols()).unwrap()).unwrap());
    let times = race(&mut [ours, repeat(|| compose().unwrap())], BUDGET);
    ensure!(whole.iter().zip(&pieced).all(|(a, b)| (a - b).abs() < 1e-5), "the two attentions differ");
    let pytorch =
        pytorch([heads, kv_heads, size, PROMPT]).map_or("missing".into(), |time| ratio(time / times[0]));
    Ok(vec![
        figure((2 * PROMPT * PROMPT * heads * size) as f64 / times[0]),
        pytorch,
        ratio(times[1] / times[0]),
    ])
}

fn token(cpu: Cpu, [heads, kv_heads, size]: [usize; 3]) -> Result<Vec<String>> {
    let (attention, layer) =
        (Attention::new(cpu, heads, kv_heads, size)?.causal(), 2 * CACHE * kv_heads * size);
    let (q, mut y, all) = (
        random::<f32>(heads * size),
        vec![0.0f32; heads * size],
        random::<f16>(CACHES_BYTES / 2 / layer * layer),
    );
    let mut figures = Vec::new();
    for caches in [&all[..], &all[..layer]] {
        let ours = repeat(|| {
            for cache in
                caches.chunks(layer).map(|cache| Matrix::new(cache, 2 * CACHE, kv_heads * size).unwrap())
            {
                attention
                    .run(
                        Matrix::from_row(&q),
                        cache.block(..CACHE, ..),
                        cache.block(CACHE.., ..),
                        MatrixMut::from_row(&mut y),
                    )
                    .unwrap();
            }
        });
        let times = in_turns(&mut [ours, repeat(|| _ = black_box(cpu.kernel(op::Sum).run(caches)))], BUDGET);
        figures.extend([figure(size_of_val(caches) as f64 / times[0]), ratio(times[1] / times[0])]);
    }
    Ok(figures)
}

fn rope(cpu: Cpu, [heads, _, size]: [usize; 3]) -> Result<Vec<String>> {
    const TOKENS: usize = 64;
    let (adjacent, half) = (Rope::new(cpu, size, 1e4)?, size / 2);
    let angles = Vec::from_iter(
        (0..TOKENS * half).map(|at| (at / half) as f32 * 1e4f32.powf(-((at % half) as f32) / half as f32)),
    );
    let [cosines, sines] =
        [f32::cos, f32::sin].map(|function| Vec::from_iter(angles.iter().copied().map(function)));
    let turn = |((a, b), (cosine, sine)): ((&mut f32, &mut f32), (&f32, &f32))| {
        (*a, *b) = (*a * cosine - *b * sine, *b * cosine + *a * sine)
    };
    let figures = [(false, adjacent.clone()), (true, adjacent.split_pairs())].map(|(split, rope)| {
        let (rotation, [mut x, mut other]) =
            (rope.at(0..TOKENS), [(); 2].map(|()| random::<f32>(TOKENS * heads * size)));
        let plain = repeat(|| {
            for (row, (cosines, sines)) in
                other.chunks_mut(heads * size).zip(cosines.chunks(half).zip(sines.chunks(half)))
            {
                for head in row.chunks_mut(size) {
                    let table = cosines.iter().zip(sines);
                    if split {
                        let (low, high) = head.split_at_mut(half);
                        low.iter_mut().zip(high).zip(table).for_each(turn);
                    } else {
                        head.as_chunks_mut().0.iter_mut().map(|[a, b]| (a, b)).zip(table).for_each(turn);
                    }
                }
            }
        });
        let ours =
            repeat(|| rotation.run_in_place(MatrixMut::new(&mut x, TOKENS, heads * size).unwrap()).unwrap());
        let times = race(&mut [ours, plain], BUDGET / 10);
        ratio(times[1] / times[0])
    });
    Ok(figures.into())
}
