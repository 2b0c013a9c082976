//! Serde over the browser's own `JSON.parse`.
//!
//! In the wasm, `serde_json`'s reader and the messages of serde's errors would be a sixth of the
//! play page's weight. No player reads those messages, so this error has none.

use std::fmt;

use js_sys::{Array, Object};
use serde::de::{
    self, DeserializeOwned, IntoDeserializer, Visitor,
    value::{MapDeserializer, SeqDeserializer},
};
use wasm_bindgen::{JsCast, JsValue};

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Json(js_sys::JSON::parse(text).ok()?)).ok()
}

#[derive(Debug, thiserror::Error)]
#[error("the JSON has another shape")]
struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

struct Json(JsValue);

impl Json {
    fn text(&self) -> Result<String, Mismatch> {
        self.0.as_string().ok_or(Mismatch)
    }

    fn whole(&self) -> Result<u64, Mismatch> {
        self.0.as_f64().filter(|&number| number as u64 as f64 == number).map(|number| number as u64).ok_or(Mismatch)
    }

    fn items(&self) -> Result<std::vec::IntoIter<Self>, Mismatch> {
        Ok(self.0.dyn_ref::<Array>().ok_or(Mismatch)?.iter().map(Self).collect::<Vec<_>>().into_iter())
    }

    fn entries(&self) -> Result<impl Iterator<Item = (Self, Self)> + use<>, Mismatch> {
        let object = Object::try_from(&self.0).filter(|_| !self.0.is_array()).ok_or(Mismatch)?;
        Ok(Self(Object::keys(object).into()).items()?.zip(Self(Object::values(object).into()).items()?))
    }
}

impl IntoDeserializer<'_, Mismatch> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Asking for just the type that is wanted keeps each visitor's code for all others out of the wasm.
macro_rules! deserialize {
    ($($($method:ident ($($unused:ty),*))|+ => |$json:ident, $visitor:ident| $body:expr;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value, Mismatch> {
            let $json = self;
            $body
        }
    )+)*};
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for Json {
    type Error = Mismatch;

    deserialize! {
        deserialize_bool() => |json, visitor| visitor.visit_bool(json.0.as_bool().ok_or(Mismatch)?);
        deserialize_u8() | deserialize_u16() | deserialize_u32() | deserialize_u64()
            => |json, visitor| visitor.visit_u64(json.whole()?);
        deserialize_str() | deserialize_string() | deserialize_identifier()
            => |json, visitor| visitor.visit_string(json.text()?);
        deserialize_option() => |json, visitor| if json.0.is_null() { visitor.visit_none() } else { visitor.visit_some(json) };
        deserialize_seq() | deserialize_tuple(usize) => |json, visitor| visitor.visit_seq(SeqDeserializer::new(json.items()?));
        deserialize_map() | deserialize_struct(&'static str, Names)
            => |json, visitor| visitor.visit_map(MapDeserializer::new(json.entries()?));
        deserialize_enum(&'static str, Names) => |json, visitor| visitor.visit_enum(json.text()?.into_deserializer());
        deserialize_newtype_struct(&'static str) => |json, visitor| visitor.visit_newtype_struct(json);
        deserialize_ignored_any() => |_json, visitor| visitor.visit_unit();
        deserialize_any() => |json, visitor| match (json.whole(), json.0.as_f64()) {
            (Ok(whole), _) => visitor.visit_u64(whole),
            (_, Some(number)) if number as i64 as f64 == number => visitor.visit_i64(number as i64),
            (_, Some(number)) => visitor.visit_f64(number),
            _ if json.0.is_null() => visitor.visit_unit(),
            _ if json.0.is_string() => json.deserialize_string(visitor),
            _ if json.0.is_array() => json.deserialize_seq(visitor),
            _ if json.0.is_object() => json.deserialize_map(visitor),
            _ => json.deserialize_bool(visitor),
        };
    }

    serde::forward_to_deserialize_any!(i8 i16 i32 i64 f32 f64 char bytes byte_buf unit unit_struct tuple_struct);
}
