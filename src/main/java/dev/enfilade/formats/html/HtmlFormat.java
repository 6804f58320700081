package dev.enfilade.formats.html;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.RoughText;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.Study;
import dev.enfilade.page.PublishedStory;
import dev.enfilade.page.StoryPacker;
import dev.enfilade.text.Resources;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;

/** One self-contained page that plays a quest offline. */
public final class HtmlFormat implements ExportFormat.Text {
    private static final Pattern BLANK = Pattern.compile("/\\*\\{(\\w+)}\\*/");

    /** The page's scripts, in the order in which they run. The build makes the first. */
    private static final List<String> SCRIPTS =
            List.of("engine", "elements", "store", "playing", "log", "map", "tray", "prompt", "study", "page");

    @Override
    public String title() {
        return "Web page";
    }

    @Override
    public String keyword() {
        return "html";
    }

    @Override
    public String extension() {
        return ".html";
    }

    @Override
    public Content content() {
        return Content.PAGE;
    }

    @Override
    public String text(Export export) {
        Map<String, String> fillings = Map.of(
                "title", export.plan().title().replace("&", "&amp;").replace("<", "&lt;"),
                "style", Resources.text("page/page.css"),
                // No text can then end the element that holds it.
                "story", Json.line(data(export)).replace("<", "\\u003c"),
                "script",
                        SCRIPTS.stream()
                                .map(name -> Resources.text("page/" + name + ".js"))
                                .collect(Collectors.joining("\n")));
        return BLANK.matcher(Resources.text("page/page.html"))
                .replaceAll(blank -> Matcher.quoteReplacement(requireNonNull(fillings.get(blank.group(1)))));
    }

    private static ObjectNode data(Export export) {
        Narration narration = export.narration();
        Story story = narration.story();
        StoryQuest quest = story.requireQuest(export.questId());
        Study study = export.study();
        Set<Action> withheld = study == null ? Set.of() : study.withheld();
        List<Hint> hints = withheld.contains(Action.HINT)
                ? List.of()
                : Hints.onDemand(story, quest).get();
        StoryPacker.Packed packed = StoryPacker.pack(PublishedStory.of(story, quest, hints, withheld));
        ObjectNode data = Json.object()
                .put("title", story.title())
                .put("author", story.metadata().author())
                .put("study", study != null)
                .put("identity", digest(List.of(story.title(), story.metadata().author(), quest.name(), study != null)))
                .put("edition", digest(packed + Resources.text("page/engine.js")))
                .set("texts", Json.strings(packed.texts()))
                .set("numbers", Json.array(packed.numbers(), IntNode::valueOf));
        return study == null && story.metadata().pageMap() ? data.set("map", PageMap.of(narration)) : data;
    }

    private static String digest(Object value) {
        return UUID.nameUUIDFromBytes(value.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    @Override
    public boolean isDisposable(RoughText file) {
        return file.headHas("<meta name=\"generator\" content=\"Enfilade\">");
    }
}
