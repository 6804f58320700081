package dev.enfilade.drawing;

import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** Something that can be painted on, in pixels with y down. Colours are alpha, red, green and blue, a byte each. */
public interface Surface {
    /** A solid line has a dash of zero. Corners are round unless they are mitred. */
    record Pen(int colour, double width, double dash, boolean mitred) {}

    /** Fills by the shape's own winding rule. */
    void fill(Shape shape, int colour);

    void stroke(Shape shape, Pen pen);

    /** Writes one line of text. The transform carries its own origin, at the middle of its baseline, to the surface. */
    void write(String text, Mark.Style style, int colour, AffineTransform place);

    double widthOf(String text, Mark.Style style);

    /** Paints a picture. The transform carries the unit square, from the picture's upper left, to the surface. */
    void show(UnderlayImage underlayImage, AffineTransform place, double opacity);
}
