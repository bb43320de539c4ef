//! Premises, and the scopes in which names are resolved.

use crate::syntax::ast::*;
use crate::time::Zone;
use bumpalo::Bump;
use std::cell::OnceCell;

/// A premise's settings, by `MemberKey`.
pub type Members<'a> = [Option<&'a Member<'a>>; MemberKey::NAMES.len()];

/// A named premise, with what it inherits.
pub struct Premise<'a> {
    pub name: Name<'a>,
    /// Its own and those that it inherits.
    pub members: Members<'a>,
    /// Its own, in the order of `by_name`.
    pub bindings: &'a [&'a Binding<'a>],
    pub base: Option<&'a Premise<'a>>,
    /// How many bases it has.
    pub height: usize,
}

/// Lengths first, which settles most comparisons without reading the text.
fn by_name(name: &str) -> (usize, Option<u8>, &str) {
    (name.len(), name.bytes().next(), name)
}

impl<'a> Premise<'a> {
    pub fn new(
        arena: &'a Bump,
        def: &'a PremiseDef<'a>,
        base: Option<&'a Premise<'a>>,
        rephased: &[&'a Binding<'a>],
    ) -> Premise<'a> {
        // The sort is stable, so of two with one name the last rephasing comes first and is the one found.
        let mut bindings = bumpalo::collections::Vec::from_iter_in(
            rephased.iter().rev().copied().chain(def.block.bindings),
            arena,
        );
        bindings.sort_by_key(|binding| by_name(binding.name.text));
        let members = with_members(
            base.map_or_else(Members::default, |base| base.members),
            def.block.members,
        );
        Premise {
            name: def.name,
            members,
            bindings: bindings.into_bump_slice(),
            base,
            height: base.map_or(0, |base| base.height + 1),
        }
    }

    pub fn lineage(&'a self) -> impl Iterator<Item = &'a Premise<'a>> {
        std::iter::successors(Some(self), |premise| premise.base)
    }

    pub fn own(&self, name: &str) -> Option<&'a Binding<'a>> {
        let at = self
            .bindings
            .partition_point(|binding| by_name(binding.name.text) < by_name(name));
        self.bindings
            .get(at)
            .copied()
            .filter(|binding| binding.name.text == name)
    }

    pub fn find(&'a self, name: &str) -> Option<&'a Binding<'a>> {
        self.lineage().find_map(|premise| premise.own(name))
    }

    pub fn member(&self, key: MemberKey) -> Option<&'a Member<'a>> {
        self.members[key as usize]
    }
}

pub fn with_members<'a>(mut members: Members<'a>, declared: &'a [Member<'a>]) -> Members<'a> {
    for member in declared {
        members[member.key as usize] = Some(member);
    }
    members
}

/// A premise in which to resolve names, with the members in force. Equal scopes are one object.
pub struct Scope<'a> {
    pub premise: Option<&'a Premise<'a>>,
    pub members: Members<'a>,
    pub calendar_system: Option<&'a Premise<'a>>,
    /// Looked up when it is first needed.
    pub zone: OnceCell<&'static Zone>,
}

/// Equal for scopes in which every name means the same.
pub type ScopeKey = [usize; MemberKey::NAMES.len() + 2];

impl<'a> Scope<'a> {
    pub fn member(&self, key: MemberKey) -> Option<&'a Member<'a>> {
        self.members[key as usize]
    }

    /// A member's value, where it is a name or a string.
    pub fn word(&self, key: MemberKey) -> Option<&'a str> {
        self.member(key).and_then(word_of)
    }

    /// The epoch belongs to the calendar whose words are being read, never to the premise that uses it.
    pub fn epoch(&self) -> Option<DateTime> {
        let own = self.premise.filter(|premise| {
            premise.member(MemberKey::Epoch).is_some() || premise.find("day").is_some()
        });
        match own
            .or(self.calendar_system)?
            .member(MemberKey::Epoch)?
            .value
            .kind
        {
            ExprKind::Date(epoch) => Some(epoch),
            _ => None,
        }
    }
}

pub fn word_of<'a>(member: &Member<'a>) -> Option<&'a str> {
    match member.value.kind {
        ExprKind::Name(word) | ExprKind::Text(word) => Some(word),
        _ => None,
    }
}

pub fn address<T>(item: Option<&T>) -> usize {
    item.map_or(0, |item| std::ptr::from_ref(item).addr())
}
