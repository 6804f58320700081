package dev.enfilade.formats.picture;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.drawing.Surface;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.drawing.UnderlayImage;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.formats.io.XmlCharacters;
import dev.enfilade.text.Numbers;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a page as SVG, sized in millimetres. Text stays text, and no font is needed to write it. */
public final class SvgWriter implements Surface {
    private static final String XLINK = "http://www.w3.org/1999/xlink";

    private interface Step {
        void write() throws XMLStreamException;
    }

    private final XMLStreamWriter svg;

    private SvgWriter(XMLStreamWriter svg) {
        this.svg = svg;
    }

    public static String write(PrintedPage page) {
        StringWriter text = new StringWriter();
        try {
            new SvgWriter(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(page);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }

    private void document(PrintedPage page) throws XMLStreamException {
        Viewport view = page.view();
        line(() -> svg.writeStartDocument("UTF-8", "1.0"));
        line(() -> {
            svg.writeStartElement("svg");
            svg.writeDefaultNamespace("http://www.w3.org/2000/svg");
            svg.writeNamespace("xlink", XLINK);
            svg.writeAttribute("width", number(view.width() / PrintedPage.PIXELS_TO_A_MILLIMETRE) + "mm");
            svg.writeAttribute("height", number(view.height() / PrintedPage.PIXELS_TO_A_MILLIMETRE) + "mm");
            svg.writeAttribute("viewBox", "0 0 " + number(view.width()) + " " + number(view.height()));
            svg.writeAttribute("fill-rule", "evenodd");
            svg.writeAttribute("stroke-miterlimit", "3");
            svg.writeAttribute("font-family", "Helvetica, Arial, sans-serif");
            svg.writeAttribute("text-anchor", "middle");
        });
        line(() -> {
            svg.writeStartElement("title");
            endWith(page.title());
        });
        page.paintOn(this);
        line(svg::writeEndElement);
        svg.flush();
    }

    /** Writes something on a line of its own. A surface may not throw a checked exception, and writing to a string never does. */
    private void line(Step step) {
        try {
            step.write();
            svg.writeCharacters("\n");
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void fill(Shape shape, int colour) {
        line(() -> {
            svg.writeEmptyElement("path");
            svg.writeAttribute("d", path(shape));
            if (shape instanceof Path2D path && path.getWindingRule() == Path2D.WIND_NON_ZERO) {
                svg.writeAttribute("fill-rule", "nonzero");
            }
            paint("fill", colour);
        });
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        line(() -> {
            svg.writeEmptyElement("path");
            svg.writeAttribute("d", path(shape));
            svg.writeAttribute("fill", "none");
            paint("stroke", pen.colour());
            svg.writeAttribute("stroke-width", number(pen.width()));
            if (pen.dash() > 0) {
                svg.writeAttribute("stroke-dasharray", number(pen.dash()));
            }
            if (!pen.mitred()) {
                svg.writeAttribute("stroke-linejoin", "round");
            }
        });
    }

    @Override
    public void write(String text, Mark.Style style, int colour, AffineTransform place) {
        line(() -> {
            svg.writeStartElement("text");
            svg.writeAttribute("transform", matrix(place));
            svg.writeAttribute("font-size", number(style.size()));
            if (style.bold()) {
                svg.writeAttribute("font-weight", "bold");
            }
            paint("fill", colour);
            endWith(text);
        });
    }

    /** The font is the viewer's, but Helvetica and Arial have the typeface's widths. */
    @Override
    public double widthOf(String text, Mark.Style style) {
        return Typeface.width(text, style.size(), style.bold());
    }

    @Override
    public void show(UnderlayImage underlayImage, AffineTransform place, double opacity) {
        String png = Base64.getEncoder().encodeToString(PngWriter.encode(underlayImage.atLeast(2000), 96));
        line(() -> {
            svg.writeEmptyElement("image");
            svg.writeAttribute("width", "1");
            svg.writeAttribute("height", "1");
            svg.writeAttribute("preserveAspectRatio", "none");
            svg.writeAttribute("transform", matrix(place));
            svg.writeAttribute("opacity", number(opacity));
            svg.writeAttribute("xlink", XLINK, "href", "data:image/png;base64," + png);
        });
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

    private static String matrix(AffineTransform place) {
        double[] matrix = new double[6];
        place.getMatrix(matrix);
        return Arrays.stream(matrix)
                .mapToObj(value -> Numbers.format(value, 3))
                .collect(Collectors.joining(" ", "matrix(", ")"));
    }

    private void paint(String role, int colour) throws XMLStreamException {
        svg.writeAttribute(role, "#" + HexFormat.of().toHexDigits(colour).substring(2));
        if (colour >>> 24 != 0xFF) {
            svg.writeAttribute(role + "-opacity", number((colour >>> 24) / 255.0));
        }
    }

    private static String number(double value) {
        return Numbers.format(value, 2);
    }

    /** Ends the open element with a text, on one line. */
    private void endWith(String text) throws XMLStreamException {
        svg.writeCharacters(XmlCharacters.legal(text, " ").replaceAll("\\p{Cntrl}", " "));
        svg.writeEndElement();
    }
}
