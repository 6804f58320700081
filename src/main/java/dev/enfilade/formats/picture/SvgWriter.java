package dev.enfilade.formats.picture;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.drawing.Surface;
import dev.enfilade.drawing.UnderlayImage;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.text.Numbers;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Writes a page as SVG, sized in millimetres. Text stays text, and no font is needed to write it. */
public final class SvgWriter implements Surface {
    private final StringBuilder svg = new StringBuilder();

    private SvgWriter() {}

    public static String write(PrintedPage page) {
        SvgWriter writer = new SvgWriter();
        page.paintOn(writer);
        Viewport view = page.view();
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\""
                + number(view.width() / PrintedPage.PIXELS_TO_A_MILLIMETRE) + "mm\" height=\""
                + number(view.height() / PrintedPage.PIXELS_TO_A_MILLIMETRE) + "mm\" viewBox=\"0 0 "
                + number(view.width())
                + " " + number(view.height())
                + "\" fill-rule=\"evenodd\" stroke-miterlimit=\"3\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>"
                + escaped(page.title()) + "</title>\n" + writer.svg + "</svg>\n";
    }

    @Override
    public void fill(Shape shape, int colour) {
        svg.append("<path d=\"")
                .append(path(shape))
                .append('"')
                .append(paint("fill", colour))
                .append("/>\n");
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        svg.append("<path d=\"")
                .append(path(shape))
                .append("\" fill=\"none\"")
                .append(paint("stroke", pen.colour()))
                .append(attribute("stroke-width", number(pen.width())))
                .append(pen.dash() > 0 ? attribute("stroke-dasharray", number(pen.dash())) : "")
                .append(pen.mitred() ? "" : attribute("stroke-linejoin", "round"))
                .append("/>\n");
    }

    @Override
    public void write(String text, Mark.Style style, int colour, AffineTransform place) {
        svg.append("<text")
                .append(transform(place))
                .append(attribute("font-size", number(style.size())))
                .append(style.bold() ? attribute("font-weight", "bold") : "")
                .append(paint("fill", colour))
                .append('>')
                .append(escaped(text))
                .append("</text>\n");
    }

    /** An estimate, since the font is the viewer's. */
    @Override
    public double widthOf(String text, Mark.Style style) {
        return style.size()
                * (style.bold() ? 1.08 : 1)
                * text.codePoints()
                        .mapToDouble(letter -> letter >= 0x2E80
                                ? 1
                                : " .,:;'iljtf".indexOf(letter) >= 0
                                        ? 0.3
                                        : Character.isUpperCase(letter) || letter == 'm' ? 0.74 : 0.56)
                        .sum();
    }

    @Override
    public void show(UnderlayImage scan, AffineTransform place, double opacity) {
        svg.append("<image width=\"1\" height=\"1\" preserveAspectRatio=\"none\"")
                .append(transform(place))
                .append(attribute("opacity", number(opacity)))
                .append(attribute(
                        "xlink:href",
                        "data:image/png;base64,"
                                + Base64.getEncoder().encodeToString(PngWriter.encode(scan.atLeast(2000), 96))))
                .append("/>\n");
    }

    private static String path(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] at = new double[6];
        for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
            // The kinds of step are numbered in this order.
            int kind = steps.currentSegment(at);
            path.append("MLQCZ".charAt(kind))
                    .append(Arrays.stream(at, 0, kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind))
                            .mapToObj(SvgWriter::number)
                            .collect(Collectors.joining(" ")));
        }
        return path.toString();
    }

    private static String transform(AffineTransform place) {
        double[] matrix = new double[6];
        place.getMatrix(matrix);
        return attribute(
                "transform",
                Arrays.stream(matrix).mapToObj(SvgWriter::number).collect(Collectors.joining(" ", "matrix(", ")")));
    }

    private static String paint(String role, int colour) {
        return attribute(role, "#" + HexFormat.of().toHexDigits(colour).substring(2))
                + (colour >>> 24 == 0xFF ? "" : attribute(role + "-opacity", number((colour >>> 24) / 255.0)));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + value + "\"";
    }

    private static String number(double value) {
        return Numbers.format(value, 2);
    }

    /** Without the characters that XML cannot hold. */
    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
