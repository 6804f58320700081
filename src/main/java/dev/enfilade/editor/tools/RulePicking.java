package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.rules.Wanted;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Spot;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes the tool that fills a blank of a rule or a mechanic by a click on the plan. */
public final class RulePicking {
    private RulePicking() {}

    /**
     * A tool for one click, on any level.
     *
     * @param done is run when it has had its click
     */
    public static Tool tool(Document document, LiveAnalysis live, Wanted wanted, Consumer<Spot> then, Runnable done) {
        String hint = "Click " + wanted.what() + ", on any level.";
        Consumer<Spot> take = spot -> then.accept(inTheGame(spot, live.narration()));
        PickTool.Ask ask = wanted.places()
                ? new PickTool.Ask.ThingOrPlace(hint, wanted.things()::test, take)
                : new PickTool.Ask.Thing(hint, wanted.things()::test, element -> {
                    take.accept(new Spot.In(element.id()));
                    return Optional.empty();
                });
        return new PickTool(new QuestPicking(document, live), ask, done);
    }

    /** Alike pieces of furniture are one thing in the game, whichever is clicked. */
    private static Spot inTheGame(Spot spot, Narration narration) {
        return spot instanceof Spot.In in
                        && narration.analysis().sightings().find(in.id()).isPresent()
                ? new Spot.In(narration.thingFor(in.id()).id())
                : spot;
    }
}
