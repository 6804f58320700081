package dev.enfilade.formats.vector;

import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.io.Decimals;
import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.formats.recognition.LayerRoles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sorts paints into the layers of a drawing, one for each pen, with names such as “Walls: black fill” and “grey line 0.5”. */
final class PenLayers {
    private static final MathContext TWO_FIGURES = new MathContext(2);

    private final Set<String> chosen;
    private final Map<String, LayerRole> roles = new HashMap<>();
    private final Map<String, Optional<LayerRole>> guesses = new HashMap<>();

    private PenLayers(ImportChoices choices) {
        this.chosen = choices.roles().keySet();
    }

    static Drawing of(List<? extends Paint> paints, ImportChoices choices) {
        return new PenLayers(choices).drawing(paints);
    }

    private Drawing drawing(List<? extends Paint> paints) {
        List<Drawing.Stroke> strokes = new ArrayList<>();
        List<Drawing.Fill> fills = new ArrayList<>();
        List<Drawing.Text> texts = new ArrayList<>();
        for (Paint paint : paints) {
            Pen pen = paint.pen();
            if (paint instanceof Paint.Fill fill) {
                fills.add(new Drawing.Fill(layer(pen, pen.colourName() + " fill"), fill.outline()));
            } else if (paint instanceof Paint.Line line) {
                strokes.add(new Drawing.Stroke(layer(line), line.points(), line.dashed() ? 0 : line.width()));
            } else if (paint instanceof Paint.Lettering text) {
                String layer = layer(pen, "text");
                if (LayerRoles.holdsFurniture(pen.group())) {
                    roles.put(layer, LayerRole.SKIP);
                }
                texts.add(new Drawing.Text(layer, text.text().strip(), text.middle(), text.height()));
            }
        }
        return new Drawing(strokes, fills, TextLines.withoutRepeats(texts), roles, 0);
    }

    /** A dashed line is never a wall, but a dashed curve may be the swing of a door. */
    private String layer(Paint.Line line) {
        Pen pen = line.pen();
        if (!line.dashed()) {
            return layer(
                    pen,
                    pen.colourName() + " line "
                            + BigDecimal.valueOf(line.width())
                                    .round(TWO_FIGURES)
                                    .stripTrailingZeros()
                                    .toPlainString());
        }
        String layer = name(pen, pen.colourName() + (line.curved() ? " dashed curve" : " dashed line"));
        boolean ofDoors = guess(pen).map(role -> role == LayerRole.DOOR).orElse(line.curved());
        roles.put(layer, ofDoors ? LayerRole.DOOR : LayerRole.SKIP);
        return layer;
    }

    /** A group that the designer has named as a whole is one layer. */
    private String layer(Pen pen, String kind) {
        String layer = chosen.contains(pen.group().toLowerCase(Locale.ROOT)) ? pen.group() : name(pen, kind);
        guess(pen).ifPresent(role -> roles.put(layer, role));
        return layer;
    }

    private Optional<LayerRole> guess(Pen pen) {
        return guesses.computeIfAbsent(pen.group(), LayerRoles::guess);
    }

    private static String name(Pen pen, String kind) {
        return pen.group().isEmpty() ? kind : pen.group() + ": " + kind;
    }

    /** The name for marks in a group within another: the outer one's, unless the inner one's says what they are. */
    static String within(String outer, String inner) {
        String name = Decimals.shortened(inner.replaceAll("[\\s\\p{Cc}]+", " ").strip());
        return outer.isEmpty() || LayerRoles.guess(name).isPresent() ? name : outer;
    }
}
