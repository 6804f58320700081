package dev.enfilade.formats.dxf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.geometry.Point;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DxfTextTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
        Boot\\PRoom => Boot¶Room
        Boot^JRoom^IB^M => Boot¶Room B
        a^ b and m^2 => a^b and m^2
        {\\fArial|b1|i0;\\H1.5x;\\C1;\\W0.8;\\Q15;\\T2;\\A1;Den} => Den
        \\pxqc,t4;\\LDen\\l\\~\\Oone\\o => Den one
        \\H2Den => Den
        \\{A\\} \\\\P \\\\U+0041 => {A} \\P \\U+0041
        Caf\\U+00e9 \\U+D83D\\U+DEAA => Café 🚪
        \\U+005CP => \\P
        \\M+18D4C\\M+2A4A4\\M+3B9E6\\M+48861\\M+5CAD2 => 広中방가室
        Caf%%233 %%128 5%%% %%c%%D%%p %%uA%%U => Café € 5% ⌀°± A
        3\\S1#2; \\Sa\\/b/c; \\S+1^ -2; => 3 1/2 a/b/c +1/-2
        12 m\\S2^; CO\\S^ 2; => 12 m² CO2
        Den %<\\AcObjProp Object(%<\\_ObjId 7>%).Area \\f "%lu2">% => Den
        Left\\NRight => Left¶Right
        """)
    void aParagraphSaysWhatItShows(String written, String shown) {
        assertThat(TextCodes.paragraph(written, CodePages.WESTERN)).isEqualTo(shown.replace('¶', '\n'));
    }

    @Test
    void aSingleLineHasNoFormatting() {
        assertThat(TextCodes.line("{A}\\Pantry %%u\\U+00C5", CodePages.WESTERN)).isEqualTo("{A}\\Pantry Å");
    }

    @Test
    void chunksAreJoinedBeforeTheirCodesAreRead() throws Exception {
        assertThat(new Sketch(folder).add("0 MTEXT 3 Boot␣ 3 Caf\\U+ 1 00E9").texts())
                .containsExactly("Boot Café");
    }

    @ParameterizedTest
    @CsvSource({
        "AC1015, ANSI_1251, windows-1251, Кухня", "AC1009, dos866, IBM866, Кухня", "AC1009, DOS437, IBM437, Café",
        "AC1015, ansi_932, MS932, 表の間", "AC1015, DOS932, MS932, 表の間", "AC1018, GB2312, GBK, 客廳",
        "AC1018, BIG5, Big5, 廚房", "AC1018, KSC5601, EUC-KR, 부엌", "AC1018, JOHAB, x-Johab, 부엌",
        "AC1018, ANSI_1361, x-Johab, 부엌", "AC1018, ANSI_874, TIS-620, ครัว", "AC1012, iso8859_2, ISO-8859-2, Łaźnia",
        "AC1012, ISO8859-7, ISO-8859-7, Σάλα", "AC1012, mac-roman, MacRoman, Café", "AC1015, UTF8, UTF-8, Café",
        "AC1009, undefined, windows-1252, Café", "AC1021, ANSI_1251, UTF-8, Кухня", "AC1032, ANSI_1252, UTF-8, 客廳"
    })
    void theHeaderNamesTheCharset(String version, String page, String charset, String name) throws Exception {
        Sketch sketch = new Sketch(folder)
                .header("9 $ACADVER 1 " + version + " 9 $PROJECTNAME 1 " + "x".repeat(5000) + " 9 $DWGCODEPAGE 3 "
                        + page)
                .add("0 TEXT 1 " + name);
        assertThat(sketch.savedAs(charset, false).texts()).containsExactly(name);
        assertThat(sketch.savedAs("UTF-8", true).texts()).containsExactly(name);
        assertThat(sketch.savedAs("UTF-8", false).texts()).containsExactly(name);
        assertThat(sketch.savedAs("UTF-16LE", true).texts()).containsExactly(name);
    }

    @Test
    void lettersThatCannotBeReadAreReported() throws Exception {
        assertThat(Sketch.inMetres(folder)
                        .header("9 $ACADVER 1 AC1015 9 $DWGCODEPAGE 3 runic")
                        .add(Sketch.box("WALL", 0, 0, 6, 4) + "0 TEXT 10 2 20 2 40 0.2 1 Café")
                        .savedAs("ISO-8859-1", false)
                        .report())
                .contains("letters that are not US-ASCII", "2007");
    }

    @ParameterizedTest
    @CsvSource({"1, Plain Boot¶Room Fixed", "0, ''", "2, Plain Boot¶Room Fixed Secret Hidden"})
    void attributesAreReadInEveryForm(int mode, String shown) throws Exception {
        assertThat(new Sketch(folder)
                        .header("9 $ATTMODE 70 " + mode)
                        .block(
                                "TAG",
                                "0 ATTDEF 1 Template 3 Prompt 0 ATTDEF 1 Fixed 3 Prompt 70 2 0 ATTDEF 1 Secret 70 3")
                        .add("0 INSERT 2 tag 66 1 0 ATTRIB 1 Plain 0 ATTRIB 1 Hidden 70 1 0 ATTRIB 1 Unseen 60 1")
                        .add("0 ATTRIB 1 Boot 100 AcDbAttribute 71 2 101 Embedded␣Object 1 Boot\\PRoom 0 SEQEND")
                        .texts())
                .containsExactlyInAnyOrder(Arrays.stream(shown.split(" ", -1))
                        .filter(text -> !text.isEmpty())
                        .map(text -> text.replace('¶', '\n'))
                        .toArray(String[]::new));
    }

    /** Ten letters of height 1 are judged 7 wide. */
    @ParameterizedTest
    @CsvSource({
        "TEXT, 11 50 21 50, 3.5, 0.5",
        "TEXT, 72 1 11 20 21 10, 20, 10.5",
        "TEXT, 72 2 73 3 11 20 21 10, 16.5, 9.5",
        "TEXT, 73 2 11 20 21 10, 23.5, 10",
        "TEXT, 72 3 11 20 21 0, 10, 0.5",
        "TEXT, 72 4 11 20 21 10, 20, 10",
        "TEXT, 72 5 11 0 21 20, -0.5, 10",
        "TEXT, 41 2 50 90, -0.5, 7",
        "TEXT, 71 2, -3.5, 0.5",
        "TEXT, 230 -1, -3.5, 0.5",
        "ATTRIB, 11 20 21 10 100 AcDbAttribute 71 2 73 9 74 3, 23.5, 9.5",
        "MTEXT, 71 1, 3.5, -0.5",
        "MTEXT, 71 9 41 4, -2, 0.5",
        "MTEXT, 71 4 11 0 21 1, 0, 3.5",
        "MTEXT, 71 5 101 Embedded␣Object 11 0 21 1 1 Other, 0, 0"
    })
    void aTextStandsWhereItIsAligned(String type, String groups, double x, double y) throws Exception {
        assertThat(new Sketch(folder)
                        .add("0 " + type + " 10 0 20 0 40 1 1 Greenhouse " + groups)
                        .points())
                .containsExactly(new Point(x, y));
    }
}
