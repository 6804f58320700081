package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.areas.Area;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Starts the game again in the area that is clicked. */
final class PlayFromHereTool implements Tool {
    private final Document document;
    private final LiveAnalysis live;
    private final Playtest playtest;
    private Optional<Area> under = Optional.empty();

    PlayFromHereTool(Document document, LiveAnalysis live, Playtest playtest) {
        this.document = document;
        this.live = live;
        this.playtest = playtest;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Start here", 'Y', MaterialDesignM.MAP_MARKER_ACCOUNT_OUTLINE);
    }

    @Override
    public String hint() {
        return "Click a place to play from there.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        under.ifPresent(area -> playtest.startFrom(new Spot.At(document.level(), pointer.at())));
        return under.isPresent();
    }

    @Override
    public void move(Pointer pointer) {
        under = live.analysis().areaAt(document.level(), pointer.at());
    }

    @Override
    public boolean cancel() {
        under = Optional.empty();
        return false;
    }

    @Override
    public List<Mark> feedback() {
        return under.stream()
                .flatMap(area -> area.shape().stream())
                .<Mark>map(part -> new Mark.Fill(part, DrawingStyle.HOVER))
                .toList();
    }
}
