"""Checks as JUnit XML, for CI: a suite for each answer, and a test case for each claim."""

from collections.abc import Iterable
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from entails import render
from entails.formats.rows import BadRow
from entails.proof import Check, Label

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_suite(result: Check | BadRow, name: str, allow_no_claims: bool = False) -> Element:
    suite = Element("testsuite", name=_one_line(name))
    if isinstance(result, BadRow):
        SubElement(_case(suite, "can be checked"), "error", message=_one_line(result.error))
        return suite
    for number, claim in enumerate(result.claims, 1):
        case = _case(suite, f"claim {number}: {claim.hypothesis}")
        if claim.label is not Label.ENTAILMENT:
            kind = "conflict" if claim.conflict else claim.label.value
            message = _one_line(claim.note or f"The claim is not supported ({kind}).")
            failure = SubElement(case, "failure", type=kind, message=message)
            failure.text = _allowed(render.plain_text(claim))
    if not result.claims:
        outcome = "skipped" if allow_no_claims else "failure"
        SubElement(_case(suite, "makes a claim"), outcome, message=render.headline(result))
    if result.warnings:
        SubElement(suite, "system-err").text = "\n".join(map(_one_line, result.warnings))
    return suite


def write_junit(suites: Iterable[Element], stream: TextIO) -> None:
    root = Element("testsuites", name="entails check")
    root.extend(list(suites))
    for group in (root, *root):
        for attribute, tag in _COUNTS.items():
            group.set(attribute, str(sum(1 for _ in group.iter(tag))))
    indent(root)
    stream.write(f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n')


def _case(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", classname=suite.attrib["name"], name=_one_line(name))


def _one_line(text: str) -> str:
    return _allowed(render.printable(text))


def _allowed(printable: str) -> str:
    """XML forbids these two as well as the control characters."""
    return printable.replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
