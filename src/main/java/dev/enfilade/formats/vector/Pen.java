package dev.enfilade.formats.vector;

import java.awt.Color;
import java.util.List;

/**
 * What a mark is painted with.
 *
 * @param group the named layer or group that it is in; empty if none
 * @param colour with its opacity
 * @param patterned whether it paints a pattern, of which the colour says nothing
 */
record Pen(String group, Color colour, boolean patterned) {
    private static final List<String> HUES = List.of(
            "red", "orange", "yellow", "green", "green", "green", "cyan", "blue", "blue", "purple", "purple", "pink");

    /** Out of 255: colours that differ by less in each channel look the same, and paint that is more opaque hides what it covers. */
    private static final int ALIKE = 4;

    private static final int OPAQUE = 240;

    static Pen of(String group, Color colour, double opacity) {
        int alpha = (int) Math.round(colour.getAlpha() * Math.max(0, Math.min(1, opacity)));
        return new Pen(group, new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha), false);
    }

    static Pen pattern(String group, double opacity) {
        return new Pen(group, of(group, Color.GRAY, opacity).colour, true);
    }

    /** The same, for paint through which what lies beneath may show, as under a mask. */
    Pen sheer() {
        return patterned || !isOpaque() ? this : of(group, colour, 0.9);
    }

    boolean isClear() {
        return colour.getAlpha() < ALIKE;
    }

    boolean isOpaque() {
        return !patterned && colour.getAlpha() >= OPAQUE;
    }

    boolean looksLike(Color other) {
        return !patterned
                && Math.abs(colour.getRed() - other.getRed()) < ALIKE
                && Math.abs(colour.getGreen() - other.getGreen()) < ALIKE
                && Math.abs(colour.getBlue() - other.getBlue()) < ALIKE;
    }

    /** From 0 for black to 1 for white. */
    double lightness() {
        float[] rgb = onWhite();
        return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
    }

    private float[] onWhite() {
        float[] rgb = colour.getRGBColorComponents(null);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = 1 - (1 - rgb[i]) * colour.getAlpha() / 255;
        }
        return rgb;
    }

    /** A plain name for how it looks on white, such as “dark grey”. */
    String colourName() {
        if (patterned) {
            return "patterned";
        }
        float[] rgb = onWhite();
        double lightness = lightness();
        if (Math.max(rgb[0], Math.max(rgb[1], rgb[2])) - Math.min(rgb[0], Math.min(rgb[1], rgb[2])) < 0.08) {
            return lightness < 0.16 ? "black" : lightness > 0.98 ? "white" : shade(lightness) + "grey";
        }
        Color seen = new Color(rgb[0], rgb[1], rgb[2]);
        float turn = Color.RGBtoHSB(seen.getRed(), seen.getGreen(), seen.getBlue(), null)[0];
        String hue = HUES.get(Math.round(turn * HUES.size()) % HUES.size());
        return hue.equals("orange") && lightness < 0.5 ? "brown" : shade(lightness) + hue;
    }

    private static String shade(double lightness) {
        return lightness < 0.38 ? "dark " : lightness < 0.65 ? "" : lightness < 0.86 ? "light " : "pale ";
    }
}
