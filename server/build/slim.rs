//! Takes out of a release's wasm what no browser can use. Stable Rust has no flags for these.

use anyhow::Result;
use walrus::{
    ConstExpr, Data, DataKind, FunctionKind, Module, ValType,
    ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut},
};

/// A function of fewer instructions than this is short.
const SHORT: u64 = 50;

/// Slims a wasm file and the script that wasm-bindgen wrote for it.
pub fn entry(script: &str, wasm: &[u8]) -> Result<(String, Vec<u8>)> {
    let mut module =
        walrus::ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(wasm)?;
    for (_, function) in module.funcs.iter_local_mut() {
        let body = function.entry_block();
        dfs_pre_order_mut(&mut SilentPanics, function, body);
    }
    for data in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        forget_locations(module.data.get_mut(data));
    }
    // Leptos links the stream classes of server functions, which this app has none of.
    let streams = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for export in streams.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    let mut script = without_blocks(script, |line| line.starts_with("export class IntoUnderlying"), "}");
    script.retain(|line| !line.starts_with("if (Symbol.dispose) IntoUnderlying"));
    empty_unused_functions(&mut module);
    walrus::passes::gc::run(&mut module);

    // Each import's name ends in a hash, which stands in both files and does not compress.
    let mut script = script.join("\n");
    for (index, import) in module.imports.iter_mut().enumerate() {
        let (old, new) = (format!(" {}: ", import.name), format!("_{index}"));
        if script.contains(&old) {
            script = script.replace(&old, &format!(" {new}: "));
            import.name = new;
        }
    }
    let is_unused_import = |line: &str| line.starts_with("        __wbg_") && line.contains(": function(");
    let script = without_blocks(&script, is_unused_import, "        }").join("\n");
    Ok((script, module.emit_wasm()))
}

/// These stand in the table of functions, which keeps them and all that they call from being collected.
fn empty_unused_functions(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let FunctionKind::Local(code) = &mut function.kind else { continue };
        let name = function.name.as_deref().unwrap_or_default();
        // The compiler merges functions that are alike under one of their names, so the name of a
        // short one, or of a destructor, says nothing about who calls it.
        if code.size() < SHORT || name.contains("drop_in_place") {
            continue;
        }
        // The streams' futures, and the hydration of `#[lazy]` views.
        let is_dead = ["futures::future_to_promise", "hydrate_async"].iter().any(|dead| name.contains(dead));
        // Only panics print with `{:?}`.
        let is_debug = name.contains("fmt::Debug") && module.types.results(code.ty()) == [ValType::I32];
        if is_dead || is_debug {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            _ = if is_dead { body.unreachable() } else { body.i32_const(0) };
        }
    }
}

/// A release has no panic hook, so a panic's message is built and never shown. This goes straight
/// to the trap that follows it, and the code for building messages is then left unused.
struct SilentPanics;

impl VisitorMut for SilentPanics {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        if let Some(((Instr::Unreachable(_), _), before)) = block.instrs.split_last() {
            let may_leave = |instruction: &Instr| {
                use Instr::*;
                matches!(instruction, Block(_) | Loop(_) | IfElse(_) | Br(_) | BrIf(_) | BrTable(_) | Return(_))
            };
            let doomed = before.iter().rposition(|(instruction, _)| may_leave(instruction)).map_or(0, |last| last + 1);
            block.instrs.drain(doomed..before.len());
        }
    }
}

/// Zeroes the source locations of those panics: each is a path's address and length, a line and a column.
fn forget_locations(data: &mut Data) {
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { return };
    let mut unused = Vec::new();
    for (index, words) in data.value.as_chunks().0.windows(4).enumerate() {
        let [address, length] = [words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize);
        let start = address.saturating_sub(base as usize);
        let is_path = |text: &[u8]| text.ends_with(b".rs\0") && text[..length].iter().all(u8::is_ascii_graphic);
        if address >= base as usize && data.value.get(start..=start + length).is_some_and(is_path) {
            unused.extend([4 * index..4 * index + 16, start..start + length]);
        }
    }
    unused.into_iter().for_each(|range| data.value[range].fill(0));
}

/// The lines of `script`, without those from each that `starts` one to the next that begins with `end`.
fn without_blocks<'a>(script: &'a str, starts: fn(&str) -> bool, end: &str) -> Vec<&'a str> {
    let mut inside = false;
    let is_kept = |line: &&str| {
        let dropped = inside || starts(line);
        inside = dropped && !line.starts_with(end);
        !dropped
    };
    script.lines().filter(is_kept).collect()
}
