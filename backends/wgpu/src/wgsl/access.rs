//! Loads and stores: four elements at a time where they are adjacent and aligned.

use gradloom_kernel::{Access, Scalar, Store};

use super::point::number_among;
use super::{Point, Recipe, Shader, Size, ops};

impl Shader<'_> {
    /// The axis along which a point's run lies in aligned quads of an access.
    fn quad_axis(&self, access: &Access, point: &Point) -> Option<usize> {
        self.request.quad_axis(access).filter(|&axis| point.coordinates[axis].run == 4)
    }

    /// Whether all guards hold, if there are any.
    fn inside(&mut self, access: &Access, point: &Point) -> Option<String> {
        let mut all: Option<String> = None;
        for guard in &access.guards {
            let at = self.index(&guard.map, None, point);
            let position = self.all_maps.guard_position(guard);
            let id = number_among(&mut self.guards, position);
            let limit =
                self.word(&format!("guard{id}_limit"), Recipe::Count(Size::Limit(position)));
            let holds = self.code.pure("ok", format!("u32({at}) < u32({limit})"));
            all = Some(match all {
                Some(all) => self.code.pure("ok", format!("{all} & {holds}")),
                None => holds,
            });
        }
        all
    }

    /// The element of an access at a point, or `fill` where a guard fails.
    pub fn load(&mut self, access: &Access, fill: Scalar, point: &Point) -> String {
        let (value, inside) = self.load_unmasked(access, point);
        let Some(inside) = inside else { return value };
        let fill = ops::literal(fill, self.kernel.buffers[access.buffer].dtype.widened());
        let fill = self.code.pure("r", fill);
        self.code.pure("r", format!("select({fill}, {value}, {inside})"))
    }

    /// The element of an access at a point, and whether its guards hold, if it has any. Where they
    /// do not, it is some other element.
    pub fn load_unmasked(&mut self, access: &Access, point: &Point) -> (String, Option<String>) {
        let (id, quad) = (access.buffer, self.quad_axis(access, point));
        let first = quad.map(|axis| point.at_lane(axis, 0));
        let (position, inside) = self.guarded_position(access, first.as_ref().unwrap_or(point));
        let value = match quad {
            Some(axis) => {
                self.uses[id].load_quad = true;
                let quad = self.code.pure("q", format!("load_quad{id}({position})"));
                format!("{quad}[{}]", point.coordinates[axis].lane)
            }
            None => self.load_at(id, &position),
        };
        (self.code.pure("r", value), inside)
    }

    /// The position of an access at a point, or 0 where a guard fails, and whether all hold.
    fn guarded_position(&mut self, access: &Access, point: &Point) -> (String, Option<String>) {
        let position = self.index(&access.map, access.shift, point);
        match self.inside(access, point) {
            Some(inside) => (format!("select(0, {position}, {inside})"), Some(inside)),
            None => (position, None),
        }
    }

    /// Whether runs of eight points along an axis are aligned octets of a half type.
    pub fn has_octets(&self, access: &Access, axis: usize) -> bool {
        self.request.octet_axis(access) == Some(axis)
    }

    /// The bits of the octet that starts at a point, and whether its guards hold, if it has any.
    pub fn load_octet(&mut self, access: &Access, first: &Point) -> (String, Option<String>) {
        let (position, inside) = self.guarded_position(access, first);
        self.uses[access.buffer].load_octet = true;
        (self.code.pure("q", format!("load_octet{}({position})", access.buffer)), inside)
    }

    /// The expression that loads the element at a position.
    pub fn load_at(&mut self, buffer: usize, position: &str) -> String {
        self.uses[buffer].load = true;
        format!("load{buffer}({position})")
    }

    /// Stores a value at a position.
    pub fn store_at(&mut self, buffer: usize, position: &str, value: &str) {
        self.uses[buffer].store = true;
        self.code.line(format!("store{buffer}({position}, {value});"));
    }

    /// Makes `stores` at each of `points`, after all the loads that they need.
    pub fn store(&mut self, stores: &[&Store], points: &[Point]) {
        let regs: Vec<_> = stores.iter().map(|store| store.value).collect();
        let values: Vec<_> = points.iter().map(|point| self.evaluate(&regs, point)).collect();
        for (number, Store { access, .. }) in stores.iter().enumerate() {
            let values: Vec<_> = values.iter().map(|values| values[number].clone()).collect();
            self.store_values(access, points, &values);
        }
    }

    /// Stores a value at each of `points`.
    pub fn store_values(&mut self, access: &Access, points: &[Point], values: &[String]) {
        let quad = self
            .quad_axis(access, &points[0])
            .is_some_and(|axis| points.iter().map(|point| point.coordinates[axis].lane).eq(0..4));
        if quad {
            let position = self.index(&access.map, access.shift, &points[0]);
            self.uses[access.buffer].store_quad = true;
            let (id, values) = (access.buffer, values.join(", "));
            return self.code.line(format!("store_quad{id}({position}, vec4({values}));"));
        }
        for (point, value) in points.iter().zip(values) {
            let position = self.index(&access.map, access.shift, point);
            self.store_at(access.buffer, &position, value);
        }
    }
}
