//! The forward pass of a post-norm BERT encoder.

use std::panic::resume_unwind;
use std::thread;

use crate::attention::{Memory, attend, remember};
use crate::coded::Table;
use crate::lanes::{Floats, LANES};
use crate::linear::{Operand, quantise};
use crate::math::gelu;
use crate::norm::{Norm, add_and_normalise};
use crate::weights::require;
use crate::{Linear, Matrix, Weights, WeightsError};

/// A head fills whole tiles of every kernel.
const HEAD_SIZES: [usize; 4] = [16, 32, 64, 128];

pub struct Encoder {
    words: Table,
    positions: Table,
    shapes: Matrix,
    norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    head_size: usize,
    qkv: Linear,
    out: Linear,
    norm1: Norm,
    up: Linear,
    down: Linear,
    norm2: Norm,
}

/// Buffers that the layers of one run share.
#[derive(Default)]
struct Scratch {
    operands: Vec<Operand>,
    keys: Vec<Floats>,
    values: Vec<Floats>,
    memory: Memory,
    /// Panel by panel, each with all its heads.
    attended: Vec<Floats>,
    inner: Vec<Floats>,
    update: Vec<Floats>,
    balanced: Vec<Floats>,
}

impl Encoder {
    pub fn load(weights: &Weights) -> Result<Self, WeightsError> {
        let words = Table::new(weights.coded("embed.words")?);
        let positions = Table::new(weights.coded("embed.positions")?);
        let shapes = weights.matrix("embed.shapes")?;
        let width = words.cols();
        require(positions.cols() == width && shapes.cols() == width, "embed", "has tables of unequal width")?;
        let count = (0..).take_while(|index| weights.contains(&format!("layers.{index}.qkv.weight"))).count();
        require(count > 0, "layers.0", "is missing")?;
        let layers = in_parallel(count, |index| Layer::load(weights, &format!("layers.{index}"), width))?;
        Ok(Self { words, positions, shapes, norm: Norm::load(weights, "embed.norm", width)?, layers })
    }

    pub fn vocabulary_size(&self) -> usize {
        self.words.rows()
    }

    /// The most pieces that have a position of their own.
    pub fn longest_window(&self) -> usize {
        self.positions.rows()
    }

    /// The length of the rows that [`Self::run`] gives.
    pub fn width(&self) -> usize {
        self.words.cols()
    }

    /// The last layer's row for each piece from `skip` on. The pieces before it are context.
    ///
    /// A piece, shape or position beyond its table takes the table's last row.
    ///
    /// # Panics
    /// If there is not one shape for each piece.
    pub fn run(&self, pieces: &[u16], shapes: &[u8], skip: usize) -> Matrix {
        assert_eq!(pieces.len(), shapes.len(), "each piece needs a shape");
        let width = self.width();
        let mut output = Matrix::zeros(pieces.len().saturating_sub(skip), width);
        if output.rows() == 0 {
            return output;
        }
        let mut panels = self.embed(pieces, shapes);
        let mut scratch = Scratch::default();
        for (index, layer) in self.layers.iter().enumerate() {
            let first = if index + 1 == self.layers.len() { skip / LANES } else { 0 };
            attend_to_window(layer, &panels, pieces.len(), first, &mut scratch);
            mix(layer, &mut panels[first * width..], &mut scratch);
        }
        for piece in skip..pieces.len() {
            output.write_lane(piece - skip, &panels[piece / LANES * width..], piece % LANES);
        }
        output
    }

    fn embed(&self, pieces: &[u16], shapes: &[u8]) -> Vec<Floats> {
        let width = self.width();
        let mut rows =
            self.shapes.select_rows(shapes.iter().map(|&s| usize::from(s).min(self.shapes.rows() - 1)));
        for (position, &piece) in pieces.iter().enumerate() {
            self.words.add_row(piece.into(), rows.row_mut(position));
            self.positions.add_row(position, rows.row_mut(position));
        }
        let mut panels = vec![Floats::default(); pieces.len().div_ceil(LANES) * width];
        let mut sums = vec![Floats::default(); width];
        for (index, panel) in panels.chunks_exact_mut(width).enumerate() {
            rows.read_panel(index * LANES, &mut sums);
            add_and_normalise(&self.norm, panel, &sums);
        }
        panels
    }
}

/// Decoding is most of the command's start-up. It has threads of its own, because a pool's may all be waiting for it.
fn in_parallel(
    count: usize,
    load: impl Fn(usize) -> Result<Layer, WeightsError> + Sync,
) -> Result<Vec<Layer>, WeightsError> {
    if cfg!(target_family = "wasm") {
        return (0..count).map(load).collect();
    }
    let load = &load;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || load(index))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

impl Layer {
    fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, WeightsError> {
        let linear = |part| weights.linear(&format!("{name}.{part}"));
        let norm = |part| Norm::load(weights, &format!("{name}.{part}"), width);
        let (qkv, out, up, down) = (linear("qkv")?, linear("out")?, linear("up")?, linear("down")?);
        let fits = [qkv.inputs(), out.outputs(), up.inputs(), down.outputs()] == [width; 4]
            && qkv.outputs() == 3 * out.inputs()
            && up.outputs() == down.inputs();
        require(fits, name, "has parts that do not fit together")?;
        let head_size: usize = weights.setting("head_size")?;
        require(
            HEAD_SIZES.contains(&head_size) && out.inputs().is_multiple_of(head_size),
            name,
            "has unusable heads",
        )?;
        Ok(Self { head_size, qkv, out, norm1: norm("norm1")?, up, down, norm2: norm("norm2")? })
    }
}

vectorised! {
    /// Fills `scratch.attended` for the panels from `first` on. Going head by head keeps it all in the cache.
    fn attend_to_window(layer: &Layer, panels: &[Floats], pieces: usize, first: usize, scratch: &mut Scratch) {
        let Scratch { operands, keys, values, memory, attended, balanced, .. } = scratch;
        let (width, size) = (layer.out.inputs(), layer.head_size);
        let count = pieces.div_ceil(LANES);
        operands.resize_with(count, Operand::default);
        keys.resize(count * size, Floats::default());
        values.resize(count * size, Floats::default());
        attended.resize((count - first) * width, Floats::default());
        for (panel, operand) in panels.chunks_exact(layer.qkv.inputs()).zip(&mut *operands) {
            quantise(&layer.qkv, panel, operand, balanced);
        }
        for start in (0..width).step_by(size) {
            let outputs = |part: usize| part * width + start..part * width + start + size;
            for (part, results) in [(1, &mut *keys), (2, &mut *values)] {
                for (operand, result) in operands.iter().zip(results.chunks_exact_mut(size)) {
                    layer.qkv.project(operand, outputs(part), result);
                }
            }
            remember(memory, keys, values, pieces);
            for (operand, panel) in operands[first..].iter().zip(attended.chunks_exact_mut(width)) {
                layer.qkv.project(operand, outputs(0), &mut panel[outputs(0)]);
                attend(memory, &mut panel[outputs(0)]);
            }
        }
    }
}

vectorised! {
    /// The rest of a layer, in which pieces do not meet. Each matrix serves all panels while it is in the cache.
    fn mix(layer: &Layer, panels: &mut [Floats], scratch: &mut Scratch) {
        let Scratch { operands, attended, inner, update, balanced, .. } = scratch;
        let width = layer.out.outputs();
        let operands = &mut operands[..panels.len() / width];
        inner.resize(layer.up.outputs(), Floats::default());
        update.resize(width, Floats::default());
        let attended = attended.chunks_exact(layer.out.inputs());
        for ((panel, operand), attended) in panels.chunks_exact_mut(width).zip(&mut *operands).zip(attended) {
            quantise(&layer.out, attended, operand, balanced);
            layer.out.project(operand, 0..width, update);
            add_and_normalise(&layer.norm1, panel, update);
            quantise(&layer.up, panel, operand, balanced);
        }
        for operand in &mut *operands {
            layer.up.project(operand, 0..inner.len(), inner);
            for value in &mut *inner {
                *value = gelu(*value);
            }
            quantise(&layer.down, inner, operand, balanced);
        }
        for (panel, operand) in panels.chunks_exact_mut(width).zip(&*operands) {
            layer.down.project(operand, 0..width, update);
            add_and_normalise(&layer.norm2, panel, update);
        }
    }
}
