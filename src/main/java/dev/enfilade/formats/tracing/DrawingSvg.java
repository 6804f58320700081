package dev.enfilade.formats.tracing;

import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A part of a drawing as a small SVG, in black and grey. */
final class DrawingSvg {
    /** Its longer side has this many units, so that whole numbers are exact enough. */
    private static final int LONGEST = 16_384;

    private static final int HAIRLINE = 10;

    /** Paths are cut at about this many characters, since one huge path is slow to paint. */
    private static final int LONGEST_PATH = 4000;

    private final StringBuilder svg = new StringBuilder();
    private final Box box;
    private final double scale;

    private DrawingSvg(Box box) {
        this.box = box;
        this.scale = LONGEST / Math.max(box.width(), box.height());
    }

    static String of(Drawing drawing, Box box) {
        return new DrawingSvg(box).write(drawing);
    }

    private String write(Drawing drawing) {
        svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + units(box.width()) + "\" height=\""
                + units(box.height()) + "\">\n<g fill=\"#999\" fill-opacity=\".5\" fill-rule=\"evenodd\">\n");
        for (Drawing.Fill fill : drawing.fills()) {
            if (fill.outline().box().meets(box)) {
                svg.append("<path d=\"");
                fill.outline().rings().forEach(ring -> svg.append(line(ring)).append('z'));
                svg.append("\"/>\n");
            }
        }
        svg.append("</g>\n<g fill=\"none\" stroke=\"#000\" stroke-linejoin=\"bevel\">\n");
        drawing.strokes().stream()
                .filter(stroke -> Box.of(stroke.points()).meets(box))
                .collect(Collectors.groupingBy(
                        stroke -> Math.max(HAIRLINE, units(stroke.width())), TreeMap::new, Collectors.toList()))
                .forEach(this::addStrokes);
        svg.append("</g>\n<g font-family=\"sans-serif\" text-anchor=\"middle\">\n");
        drawing.texts().stream().filter(text -> box.contains(text.at())).forEach(this::addText);
        return svg.append("</g>\n</svg>\n").toString();
    }

    private void addStrokes(long width, List<Drawing.Stroke> strokes) {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < strokes.size(); i++) {
            path.append(line(strokes.get(i).points()));
            if (path.length() > LONGEST_PATH || i == strokes.size() - 1) {
                svg.append("<path stroke-width=\"" + width + "\" d=\"" + path + "\"/>\n");
                path.setLength(0);
            }
        }
    }

    private void addText(Drawing.Text text) {
        List<String> lines = text.text().lines().toList();
        long height = units(text.height());
        for (int i = 0; i < lines.size(); i++) {
            long baseline = y(text.at()) + Math.round(height * (0.5 + 1.6 * (i - (lines.size() - 1) / 2.0)));
            svg.append("<text x=\"" + x(text.at()) + "\" y=\"" + baseline + "\" font-size=\"" + Math.round(1.3 * height)
                    + "\">" + escaped(lines.get(i)) + "</text>\n");
        }
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    /** Each point after the first is given as a step from the last, which is shorter. */
    private String line(List<Point> points) {
        StringBuilder line = new StringBuilder();
        Point last = null;
        for (Point point : points) {
            if (last == null) {
                line.append('M').append(x(point)).append(' ').append(y(point));
            } else if (x(point) != x(last) || y(point) != y(last)) {
                line.append('l').append(x(point) - x(last)).append(' ').append(y(point) - y(last));
            }
            last = point;
        }
        return line.toString();
    }

    private long x(Point point) {
        return units(point.x() - box.minX());
    }

    private long y(Point point) {
        return units(box.maxY() - point.y());
    }

    private long units(double length) {
        return Math.round(length * scale);
    }
}
