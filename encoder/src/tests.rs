//! The encoder beside a plain one in doubles, on small random models.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use half::f16;
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use crate::coded::BLOCK_ROWS;
use crate::*;

const WIDTH: usize = 64;
const LAYERS: usize = 2;

type Rows = Vec<Vec<f64>>;

/// A model as a file stores it, and as real numbers.
#[derive(Default)]
struct Sample {
    head_size: usize,
    settings: HashMap<String, String>,
    tensors: BTreeMap<String, (Dtype, Vec<usize>, Vec<u8>)>,
    real: BTreeMap<String, Rows>,
}

impl Sample {
    fn new() -> Self {
        Self::with_heads_of(32)
    }

    fn with_heads_of(head_size: usize) -> Self {
        let (mut sample, random) = (Self { head_size, ..Self::default() }, &mut Rng::with_seed(7));
        sample.settings.insert("head_size".into(), head_size.to_string());
        sample.settings.insert("epsilon".into(), "1e-12".into());
        sample.add_quantised("embed.words", [50, WIDTH], false, random);
        sample.add_quantised("embed.positions", [40, WIDTH], false, random);
        sample.add_floats("embed.shapes", vec![3, WIDTH], 0.0, random);
        sample.add_norm("embed.norm", random);
        sample.add_quantised("head", [21, WIDTH], true, random);
        for layer in 0..LAYERS {
            let parts = [
                ("qkv", [3 * WIDTH, WIDTH]),
                ("out", [WIDTH; 2]),
                ("up", [96, WIDTH]),
                ("down", [WIDTH, 96]),
            ];
            for (part, shape) in parts {
                sample.add_quantised(&format!("layers.{layer}.{part}"), shape, part != "out", random);
            }
            sample.add_norm(&format!("layers.{layer}.norm1"), random);
            sample.add_norm(&format!("layers.{layer}.norm2"), random);
        }
        sample
    }

    fn add_floats(&mut self, name: &str, shape: Vec<usize>, mean: f32, random: &mut Rng) {
        let values: Vec<f32> =
            (0..shape.iter().product()).map(|_| halved(mean + (random.f32() - 0.5) / 4.0)).collect();
        let rows = values.chunks(shape[shape.len() - 1]).map(|row| row.iter().map(|&v| v.into()).collect());
        self.real.insert(name.into(), rows.collect());
        self.tensors.insert(name.into(), (Dtype::F16, shape, half_bytes(&values)));
    }

    fn add_norm(&mut self, name: &str, random: &mut Rng) {
        self.add_floats(&format!("{name}.weight"), vec![WIDTH], 1.0, random);
        self.add_floats(&format!("{name}.bias"), vec![WIDTH], 0.0, random);
    }

    fn add_quantised(&mut self, name: &str, [rows, cols]: [usize; 2], has_gain: bool, random: &mut Rng) {
        let values: Vec<i8> = (0..rows * cols).map(|_| random.i8(-63..=63)).collect();
        self.add_coded(name, &values, cols);
        let scales: Vec<f32> = (0..rows).map(|_| halved(0.003 * (1.0 + random.f32()))).collect();
        self.tensors.insert(format!("{name}.scale"), (Dtype::F16, vec![rows], half_bytes(&scales)));
        let mut gain = vec![1.0; cols];
        if has_gain {
            self.add_floats(&format!("{name}.gain"), vec![cols], 0.8, random);
            gain = self.real[&format!("{name}.gain")].concat();
        }
        let real = |(row, &scale): (&[i8], &f32)| {
            row.iter().zip(&gain).map(|(&value, gain)| f64::from(f32::from(value) * scale) * gain).collect()
        };
        self.real.insert(name.into(), values.chunks(cols).zip(&scales).map(real).collect());
        self.add_floats(&format!("{name}.bias"), vec![rows], 0.0, random);
    }

    fn add_coded(&mut self, name: &str, values: &[i8], cols: usize) {
        let (mut streams, mut ends) = (Vec::new(), Vec::new());
        for block in values.chunks(BLOCK_ROWS * cols) {
            streams.extend(fdeflate::compress_to_vec(bytemuck::cast_slice(block)));
            ends.extend((streams.len() as u32).to_le_bytes());
        }
        self.tensors.insert(format!("{name}.weight"), (Dtype::U8, vec![streams.len()], streams));
        self.tensors.insert(format!("{name}.blocks"), (Dtype::I32, vec![ends.len() / 4], ends));
        self.settings.insert(format!("{name}.columns"), cols.to_string());
    }

    fn file(&self) -> Vec<u8> {
        let views = self.tensors.iter();
        let views = views
            .map(|(name, (kind, shape, data))| (name, TensorView::new(*kind, shape.clone(), data).unwrap()));
        let mut settings = self.settings.clone();
        for (name, (_, _, data)) in &self.tensors {
            settings.insert(format!("{name}.crc32"), crc32fast::hash(data).to_string());
        }
        safetensors::serialize(views, Some(settings)).unwrap()
    }

    fn linear(&self, name: &str, rows: &Rows) -> Rows {
        let weights = self.real[name].iter().zip(&self.real[&format!("{name}.bias")][0]);
        rows.iter()
            .map(|row| weights.clone().map(|(weight, bias)| inner(row, weight) + bias).collect())
            .collect()
    }

    fn norm(&self, name: &str, rows: &Rows, updates: &Rows) -> Rows {
        let [weight, bias] = ["weight", "bias"].map(|part| &self.real[&format!("{name}.{part}")][0]);
        let normalise = |(row, update): (&Vec<f64>, &Vec<f64>)| {
            let row = sum(row, update);
            let mean = row.iter().sum::<f64>() / WIDTH as f64;
            let deviation = (inner(&row, &row) / WIDTH as f64 - mean * mean).sqrt();
            (0..WIDTH).map(|i| (row[i] - mean) / deviation * weight[i] + bias[i]).collect()
        };
        rows.iter().zip(updates).map(normalise).collect()
    }

    fn run(&self, pieces: &[u16], shapes: &[u8]) -> Rows {
        let table = |name: &str, row: usize| &self.real[name][row];
        let words = pieces.iter().zip(shapes);
        let words =
            words.map(|(&p, &s)| sum(table("embed.words", p.into()), table("embed.shapes", s.into())));
        let mut rows = self.norm("embed.norm", &words.collect(), &self.real["embed.positions"]);
        for layer in 0..LAYERS {
            let name = |part| format!("layers.{layer}.{part}");
            let attended = attention(&self.linear(&name("qkv"), &rows), self.head_size);
            rows = self.norm(&name("norm1"), &rows, &self.linear(&name("out"), &attended));
            let mut wide = self.linear(&name("up"), &rows);
            wide.iter_mut().flatten().for_each(|value| *value = exact_gelu(*value));
            rows = self.norm(&name("norm2"), &rows, &self.linear(&name("down"), &wide));
        }
        rows
    }
}

fn halved(value: f32) -> f32 {
    f16::from_f32(value).to_f32()
}

fn half_bytes(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect()
}

fn inner(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

fn sum(left: &[f64], right: &[f64]) -> Vec<f64> {
    left.iter().zip(right).map(|(a, b)| a + b).collect()
}

fn attention(qkv: &Rows, size: usize) -> Rows {
    let attend = |query: &[f64], column: usize| {
        let head = column / size * size..column / size * size + size;
        let score =
            |row: &Vec<f64>| inner(&query[head.clone()], &row[WIDTH..][head.clone()]) / (size as f64).sqrt();
        let weights: Vec<f64> = qkv.iter().map(|row| score(row).exp()).collect();
        let values: Vec<f64> = qkv.iter().map(|row| row[2 * WIDTH + column]).collect();
        inner(&weights, &values) / weights.iter().sum::<f64>()
    };
    qkv.iter().map(|query| (0..WIDTH).map(|column| attend(query, column)).collect()).collect()
}

/// Integrates the normal density by the midpoint rule.
fn exact_gelu(x: f64) -> f64 {
    const STEPS: u32 = 200;
    let step = x / f64::from(STEPS);
    let area: f64 = (0..STEPS).map(|i| (-((f64::from(i) + 0.5) * step).powi(2) / 2.0).exp() * step).sum();
    x * (0.5 + area / std::f64::consts::TAU.sqrt())
}

fn assert_close(found: &[f32], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!((f64::from(*found) - expected).abs() <= tolerance, "{found} is not {expected}");
    }
}

fn load(file: &[u8]) -> Result<Encoder, WeightsError> {
    Encoder::load(&Weights::parse(&file)?)
}

fn window(length: usize) -> (Vec<u16>, Vec<u8>) {
    let mut random = Rng::with_seed(length as u64);
    (0..length).map(|_| (random.u16(..50), random.u8(..3))).unzip()
}

#[test]
fn the_encoder_follows_the_reference_at_any_length() {
    for (length, head_size) in [(1, 32), (2, 64), (15, 32), (16, 64), (17, 16), (39, 32), (39, 64)] {
        let sample = Sample::with_heads_of(head_size);
        let encoder = load(&sample.file()).unwrap();
        let (pieces, shapes) = window(length);
        assert_close(
            encoder.run(&pieces, &shapes, 0).as_slice(),
            &sample.run(&pieces, &shapes).concat(),
            0.1,
        );
    }
}

/// The value was recorded, not derived: the test is that every processor arrives at it.
#[test]
fn the_bits_are_the_same_on_every_target() {
    let (pieces, shapes) = window(37);
    let mut rows = load(&Sample::new().file()).unwrap().run(&pieces, &shapes, 5);
    rows.gelu();
    softmax(rows.row_mut(0));
    let product = dot(rows.row(1), rows.row(2));
    let values = rows.as_slice().iter().chain([&product]);
    assert_eq!(
        values.fold(0_u32, |hash, value| hash.wrapping_mul(31).wrapping_add(value.to_bits())),
        0xcf47_cfed
    );
}

#[test]
fn skipping_context_changes_no_later_row() {
    let encoder = load(&Sample::new().file()).unwrap();
    let (pieces, shapes) = window(37);
    let whole = encoder.run(&pieces, &shapes, 0);
    for skip in [1, 16, 20, 36, 37, 50] {
        assert_eq!(encoder.run(&pieces, &shapes, skip), whole.select_rows(skip..37));
    }
    assert_eq!(encoder.run(&[], &[], 0).rows(), 0);
}

#[test]
fn a_linear_layer_maps_each_row_on_its_own() {
    let sample = Sample::new();
    let linear = Weights::parse(&sample.file().as_slice()).unwrap().linear("head").unwrap();
    let mut rows = sample.real["embed.positions"][..19].to_vec();
    rows[3].fill(0.0);
    let input = Matrix::from_vec(WIDTH, rows.concat().iter().map(|&value| value as f32).collect());
    let output = linear.apply(&input);
    assert_close(output.as_slice(), &sample.linear("head", &rows).concat(), 0.01);
    assert_eq!(linear.apply(&input.select_rows([18, 2])), output.select_rows([18, 2]));
    assert_eq!(linear.apply(&Matrix::zeros(0, WIDTH)), Matrix::zeros(0, 21));
}

#[test]
fn the_functions_are_accurate() {
    let inputs: Vec<f32> = (-200..=200).map(|step| step as f32 / 25.0).collect();
    let doubles: Vec<f64> = inputs.iter().map(|&x| x.into()).collect();

    let mut matrix = Matrix::from_vec(1, inputs.clone());
    matrix.gelu();
    assert_close(matrix.as_slice(), &doubles.iter().map(|&x| exact_gelu(x)).collect::<Vec<_>>(), 5e-4);

    let mut shares = [&inputs[..], &[f32::NEG_INFINITY]].concat();
    softmax(&mut shares);
    let total: f64 = doubles.iter().map(|x| x.exp()).sum();
    assert_close(&shares, &doubles.iter().map(|x| x.exp() / total).chain([0.0]).collect::<Vec<_>>(), 1e-6);

    for x in inputs.iter().map(|x| 1.7 * x) {
        assert_close(&[math::rough_exp2(x.into()).0[0] / x.exp2()], &[1.0], 2e-3);
    }

    for length in [0, 5, 16, 100] {
        let expected = inner(&doubles[..length], &doubles[150..]);
        assert_close(&[dot(&inputs[..length], &inputs[150..][..length])], &[expected], 1e-3);
    }
}

#[test]
fn a_damaged_file_is_an_error_and_never_a_panic() {
    let file = Sample::new().file();
    for length in [0, 7, 8, 100, file.len() / 2, file.len() - 1] {
        assert!(load(&file[..length]).is_err());
    }
    let (mut random, (pieces, shapes)) = (Rng::with_seed(3), window(9));
    for round in 0..400 {
        let mut damaged = file.clone();
        // Half of the damage goes to the header.
        damaged[random.usize(..if round % 2 == 0 { 3000 } else { file.len() })] = random.u8(..);
        if let Ok(encoder) = load(&damaged) {
            assert_eq!(encoder.run(&pieces, &shapes, 0).rows(), 9);
        }
    }
}

#[test]
fn one_wrong_bit_among_the_words_is_an_error() {
    let sample = Sample::new();
    let (mut file, words) = (sample.file(), &sample.tensors["embed.words.weight"].2);
    let start = file.windows(words.len()).position(|bytes| bytes == words).unwrap();
    file[start + words.len() / 2] ^= 1;
    assert_eq!(load(&file).err().unwrap().0, "embed.words.weight does not match its checksum");
}

#[test]
fn a_gain_keeps_one_vast_input_from_drowning_the_others() {
    let mut sample = Sample::new();
    let mut gain = [1.0; WIDTH];
    gain[0] = 1.0 / 1024.0;
    sample.tensors.insert("head.gain".into(), (Dtype::F16, vec![WIDTH], half_bytes(&gain)));
    let apply = |sample: &Sample, first: f32| {
        let linear = Weights::parse(&sample.file().as_slice()).unwrap().linear("head").unwrap();
        linear.apply(&Matrix::from_vec(WIDTH, [first].into_iter().chain([0.3; WIDTH - 1]).collect()))
    };
    let balanced = apply(&sample, 1024.0);
    sample.tensors.remove("head.gain");
    assert_eq!(balanced, apply(&sample, 1.0));
}

#[test]
fn an_error_names_the_tensor() {
    let mut sample = Sample::new();
    sample.add_coded("layers.1.up", &[64; 96 * WIDTH], WIDTH);
    assert_eq!(load(&sample.file()).err().unwrap().0, "layers.1.up does not decode to weights in -63..=63");
    sample.tensors.remove("layers.0.out.scale");
    assert_eq!(load(&sample.file()).err().unwrap().0, "layers.0.out.scale is missing");
}
