//! An array of quads in workgroup memory.

use crate::plan::Tiling;
use crate::wgsl::Shader;

#[derive(Clone, Copy)]
pub struct Array {
    name: &'static str,
    /// The type of a number.
    pub scalar: &'static str,
    /// Whether it is declared as numbers rather than as vectors, so that Metal can load matrices.
    flat: bool,
}

impl Array {
    /// Declares an array for a tiling's use, or lengthens it.
    pub fn new(
        shader: &mut Shader,
        name: &'static str,
        (scalar, quads): (&'static str, usize),
        tiling: Tiling,
    ) -> Array {
        let flat = tiling.matrices().is_some_and(|matrices| !matrices.from_vectors);
        match flat {
            true => shader.workgroup_array(name, scalar, 4 * quads),
            false => shader.workgroup_array(name, &format!("vec4<{scalar}>"), quads),
        }
        Array { name, scalar, flat }
    }

    fn numbers(self, at: &str) -> [String; 4] {
        [0, 1, 2, 3].map(|lane| format!("{}[({at}) * 4 + {lane}]", self.name))
    }

    /// The expression for the quad at a position.
    pub fn read(self, at: &str) -> String {
        match self.flat {
            true => format!("vec4({})", self.numbers(at).join(", ")),
            false => format!("{}[{at}]", self.name),
        }
    }

    /// The statement that writes a quad of the array's type.
    pub fn write(self, at: &str, quad: &str) -> String {
        if !self.flat {
            return format!("{}[{at}] = {quad};", self.name);
        }
        let write = |(lane, number)| format!("{number} = quad[{lane}]; ");
        let writes = String::from_iter(self.numbers(at).into_iter().enumerate().map(write));
        format!("{{ let quad = {quad}; {writes}}}")
    }

    /// The last arguments of a load or a store of a cooperative matrix, whose rows are `pitch` quads
    /// apart. The stride must be a literal: naga evaluates a store's arguments only if they end with one.
    pub fn matrix(self, at: &str, pitch: usize) -> String {
        match self.flat {
            true => format!("&{}[({at}) * 4], {}u", self.name, 4 * pitch),
            false => format!("&{}[{at}], {pitch}u", self.name),
        }
    }
}
