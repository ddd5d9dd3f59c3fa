//! The trait, the plain types, and the macro that lists a type's fields. A field that is not listed does not compile.

use std::ops::Range;
use std::time::Duration;

pub trait Wire: Sized {
    fn write(&self, out: &mut Vec<u8>);

    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

pub fn to_bytes(value: &impl Wire) -> Vec<u8> {
    let mut out = Vec::new();
    value.write(&mut out);
    out
}

pub fn from_bytes<T: Wire>(mut bytes: &[u8]) -> Option<T> {
    T::read(&mut bytes).filter(|_| bytes.is_empty())
}

/// A variant goes by its name. `TYPE as FORM` sends a type as another, which it is turned into and made from.
macro_rules! wire {
    (struct $name:ident $(($($place:ident),*))? $({ $($field:ident),* })?) => {
        wire!(@impl $name: [Self] $(($($place),*))? $({ $($field),* })?);
    };
    (enum $name:ident: $($variant:ident $(($($place:ident),*))? $({ $($field:ident),* })?),*) => {
        wire!(@impl $name: $([Self::$variant] $(($($place),*))? $({ $($field),* })?),*);
    };
    (@impl $name:ident: $([$($path:tt)*] $(($($place:ident),*))? $({ $($field:ident),* })?),*) => {
        impl Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                match self {
                    $($($path)* $(($($place),*))? $({ $($field),* })? => {
                        String::from(stringify!($($path)*)).write(out);
                        $($($place.write(out);)*)?
                        $($($field.write(out);)*)?
                    })*
                }
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let name = String::read(bytes)?;
                $(if name == stringify!($($path)*) {
                    $($(let $place = Wire::read(bytes)?;)*)?
                    $($(let $field = Wire::read(bytes)?;)*)?
                    return Some($($path)* $(($($place),*))? $({ $($field),* })?);
                })*
                None
            }
        }
    };
    ($name:ty as $form:ty, $into:expr, $from:expr) => {
        impl Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                let into: fn(&$name) -> $form = $into;
                into(self).write(out);
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let from: fn($form) -> Option<$name> = $from;
                from(Wire::read(bytes)?)
            }
        }
    };
}
pub(super) use wire;

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Wire for $number {
            fn write(&self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self::from_le_bytes(bytes.split_off(..size_of::<Self>())?.try_into().ok()?))
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i32, f32);

wire!(bool as u8, |it| u8::from(*it), |byte| Some(byte != 0));
wire!(String as Vec<u8>, |it| it.as_bytes().into(), |bytes| String::from_utf8(bytes).ok());
wire!(Duration as (u64, u32), |it| (it.as_secs(), it.subsec_nanos()), |(seconds, rest)| Some(Duration::new(
    seconds, rest
)));
wire!(Range<usize> as (usize, usize), |it| (it.start, it.end), |(start, end)| Some(start..end));

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.len().write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        (0..usize::read(bytes)?).map(|_| T::read(bytes)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        if bool::read(bytes)? { T::read(bytes).map(Some) } else { Some(None) }
    }
}

impl<T: Wire> Wire for Box<T> {
    fn write(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        T::read(bytes).map(Box::new)
    }
}

impl<T: Wire> Wire for [T; 2] {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some([T::read(bytes)?, T::read(bytes)?])
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::read(bytes)?, B::read(bytes)?))
    }
}
