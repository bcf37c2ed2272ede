import pytest

from entails.errors import InputError
from entails.formats import Pair, read_pairs
from entails.proof import Label


def corpus(text, prolog=""):
    return f"""{prolog}<entailment-corpus>
      <pair id="7" value="FALSE" task="IR">
        <t>
          {text}
        </t>
        <h>It rained.</h>
        <tAnnotation><word>not part of the text</word></tAnnotation>
      </pair>
    </entailment-corpus>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1"])
def test_rte_with_a_missing_dtd(save, encoding):
    declared = encoding.removesuffix("-sig")
    prolog = f'<?xml version="1.0" encoding="{declared}"?><!DOCTYPE x SYSTEM "absent.dtd">'
    assert list(read_pairs(save(corpus("Zoë sat.", prolog).encode(encoding)))) == [
        Pair("7", "Zoë sat.", "It rained.", Label.NON_ENTAILMENT, "IR")
    ]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("The V&A & R&D; too", "The V&A & R&D; too"),
        ("&amp;lt; &lt; &#163;&#xA3; caf&eacute;", "&lt; < ££ café"),
        ("?a=1&copy=2", "?a=1&copy=2"),
        ("<![CDATA[a & <b>]]>", "a & <b>"),
        ("a <b>bold</b><!-- note --> word", "a bold word"),
    ],
)
def test_no_text_is_lost(save, written, meant):
    [pair] = read_pairs(save(corpus(written)))
    assert pair.text == meant


def test_internal_entities_are_expanded(save):
    [pair] = read_pairs(save(corpus("&who; sat.", '<!DOCTYPE x [<!ENTITY who "Ada">]>')))
    assert pair.text == "Ada sat."


def test_external_entities_are_never_loaded(save):
    other = save("Ada", "other.txt")
    prolog = f'<!DOCTYPE x [<!ENTITY who SYSTEM "{other.as_uri()}">]>'
    with pytest.raises(InputError, match="External entities are never loaded"):
        list(read_pairs(save(corpus("&who; sat.", prolog))))


def test_broken_xml_names_the_line(save):
    with pytest.raises(InputError, match=r"not well-formed XML.*line 6"):
        list(read_pairs(save("\n\n" + corpus("a < b"))))


def test_fracas(save):
    path = save("""<fracas-problems>
      <comment class="section"> 2 PLURALS </comment>
      <problem id="001" fracas_answer="no">
        <p idx="1"> No cat
          barks. </p>
        <p idx="2"> Tom is a cat. </p>
        <q> Does Tom bark? </q> <h> Tom barks. </h>
      </problem>
      <problem id="002" fracas_answer="undef"><p>Cats purr.</p><h>Tom purrs.</h></problem>
      <problem id="003" fracas_answer="undef"><p>Cats purr.</p><h> </h></problem>
    </fracas-problems>""")
    no, undefined, empty = read_pairs(path)
    text = "No cat barks. Tom is a cat."
    assert no == Pair("001", text, "Tom barks.", Label.CONTRADICTION, "plurals")
    assert undefined.label is None
    assert (empty.id, empty.error) == ("003", f"{path}, line 10: the hypothesis is empty.")
