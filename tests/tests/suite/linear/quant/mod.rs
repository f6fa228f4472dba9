//! Quantised weights: their views, and the layers that are made of them.

mod layer;
mod plain;

use fastrand::Rng;
use ukernel::quant::{self, Blocks, Format};
use ukernel::{Error, Linear, Matrix, f16};
use ukernel_tests::Guarded;

use plain::Tensor;

#[test]
fn any_bytes_at_any_alignment_decode_as_a_plain_decoder_does() {
    let mut rng = Rng::with_seed(1);
    for (&format, cols) in Format::ALL.iter().flat_map(|format| [(format, 1), (format, 700)]) {
        let tensor = Tensor::any(&mut rng, format, 40, cols);
        let (expected, len) = (tensor.decoded(), tensor.bytes.len());
        let mut memory = Guarded::new(len + 3);
        for (cpu, slack) in ukernel::supported().flat_map(|cpu| (0..4).map(move |slack| (cpu, slack))) {
            let bytes = &mut memory.back(len + slack)[..len];
            bytes.copy_from_slice(&tensor.bytes);
            let (w, mut found) =
                (Blocks::new(format, bytes, 40, tensor.cols).unwrap(), vec![0.0; tensor.cols]);
            for row in 0..40 {
                w.row(cpu, row, &mut found);
                for (&found, &wanted) in found.iter().zip(expected.row(row)) {
                    let same =
                        f64::from(found).to_bits() == wanted.to_bits() || found.is_nan() && wanted.is_nan();
                    assert!(same, "{format}: {found:e} for {wanted:e}");
                }
            }
        }
    }
}

#[test]
fn a_signalling_nan_keeps_its_bits() {
    let mut y = [0.0; 2];
    Blocks::new(Format::F16, &[1, 0xfc, 0, 0x3c], 1, 2).unwrap().row(ukernel::select(), 0, &mut y);
    assert_eq!(y.map(f32::to_bits), [0xff80_2000, 1f32.to_bits()]);
}

#[test]
fn bad_input_is_named() {
    let (cpu, bytes) = (ukernel::select(), [0; 300]);
    let view = |format, len: usize, rows, cols| Blocks::new(format, &bytes[..len], rows, cols).map(drop);
    let encode =
        |format, w: &[f32]| quant::encode(cpu, format, Matrix::new(w, 2, w.len() / 2).unwrap()).map(drop);
    let with = |weight| Vec::from_iter((0..128).map(|k| if k == 99 { weight } else { 1.0 }));
    let layer =
        Linear::from_blocks(cpu, Blocks::new(Format::Q4_0, &bytes[..36], 2, 32).unwrap(), Some(&[0.0]));
    for (result, words) in [
        (
            view(Format::Q4_K, 287, 2, 256),
            "Q4_K weights of this shape take 288 bytes, but the buffer has 287",
        ),
        (view(Format::F16, 13, 2, 3), "take 12 bytes, but the buffer has 13"),
        (view(Format::Q4_K, 288, 1, 576), "a row of 576 weights is not whole Q4_K blocks of 256"),
        (view(Format::Q8_0, 0, usize::MAX / 33, 32), "overflows"),
        (view(Format::Q4_0, 0, usize::MAX / 30, 32), "overflows"),
        (view(Format::F32, 0, 1, usize::MAX / 2), "overflows"),
        (Format::try_from(11).map(drop), "the format Q3_K is none of those that ukernel reads: [Q8_0,"),
        (Format::try_from(999).map(drop), "the format with the number 999"),
        ("iq4_xs".parse::<Format>().map(drop), "the format IQ4_XS"),
        ("q4".parse::<Format>().map(drop), "the format's name"),
        (encode(Format::Q5_0, &[0.0; 64]), "not as Q5_0"),
        (encode(Format::Q8_0, &[0.0; 66]), "a row of 33 weights"),
        (encode(Format::Q8_0, &with(f32::NAN)), "row 1, column 35 is NaN, infinite or too large for Q8_0"),
        (encode(Format::Q4_0, &with(-6e5)), "row 1, column 35"),
        (layer.map(drop), "elements of bias (1) and the rows of w (2)"),
    ] {
        let message = result.map_err(|error: Error| error.to_string()).expect_err(words);
        assert!(message.contains(words), "{message}");
    }
    for &format in Format::ALL {
        assert_eq!((format.to_string().parse(), Format::try_from(format as u32)), (Ok(format), Ok(format)));
    }
}

#[test]
fn encoded_weights_keep_their_bounds() {
    let (cpu, mut rng) = (ukernel::select(), Rng::with_seed(2));
    for (format, steps) in [(Format::Q8_0, 254.0), (Format::Q4_0, 8.0)] {
        let size = |row: usize| if row == 0 { 0.0 } else { 10f64.powi(row as i32 - 3) };
        let w = super::Values::new(8, 96, |row, _| f64::from(f16::from_f64((rng.f64() - 0.5) * size(row))));
        let bytes = quant::encode(cpu, format, w.store::<f32>(&mut rng).view()).unwrap();
        assert_eq!(bytes, quant::encode(cpu, format, w.store::<f16>(&mut rng).view()).unwrap());
        let decoded = Tensor { format, rows: 8, cols: 96, bytes }.decoded();
        for (block, decoded) in w.all.chunks(32).zip(decoded.all.chunks(32)) {
            let largest = block.iter().fold(0.0, |most: f64, w| most.max(w.abs()));
            let bound = largest / steps + largest / 2048.0 + 127.0 * 2f64.powi(-25);
            assert!(block.iter().zip(decoded).all(|(w, decoded)| (w - decoded).abs() <= bound), "{format}");
        }
    }
    // Ties go away from zero.
    let ties = Vec::from_iter([127.0f32, 0.5, -0.5, 2.5, 0.499_999_97].into_iter().cycle().take(32));
    let bytes = quant::encode(cpu, Format::Q8_0, Matrix::from_row(&ties)).unwrap();
    assert_eq!(bytes[..7], [0, 0x3c, 127, 1, 255, 3, 0]);
}
