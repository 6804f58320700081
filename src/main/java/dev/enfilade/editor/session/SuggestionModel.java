package dev.enfilade.editor.session;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.conceptnet.KnowledgeFiles;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.conversation.Conversation;
import dev.enfilade.people.crowd.BuildingProgramme;
import dev.enfilade.people.knowledge.BehaviourDistribution;
import dev.enfilade.people.knowledge.KnowledgeBase;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.space.analysis.Analysis;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Works out what each room is for and what furniture it might have, from common sense. It also carries out the sentences that the designer
 * types about a room, such as "this is an office".
 */
public final class SuggestionModel {
    /** A share that moves by less than this, once the scaling of the whole is allowed for, has not been changed. */
    private static final double UNCHANGED = 1e-4;

    /** Common sense, and where it comes from. It is loaded when it is first asked for. */
    private record Source(Supplier<KnowledgeBase> knowledge, String name, Runnable onUse) {}

    private record Input(Analysis analysis, Source source) {}

    private final Document document;
    private final LiveAnalysis live;
    private final Scheduler scheduler;
    private final Notices notices;
    private final Derived<Source> source;
    private final Derived<Optional<BuildingProgramme>> programme;
    private BehaviourDistribution last = BehaviourDistribution.NONE;
    private BehaviourDistribution before = BehaviourDistribution.NONE;
    private double scaling = 1;
    private int generation;

    SuggestionModel(Document document, LiveAnalysis live, Scheduler scheduler, Notices notices) {
        this.document = document;
        this.live = live;
        this.scheduler = scheduler;
        this.notices = notices;
        this.source = scheduler.derived(new Source(KnowledgeBase::starter, "the starter corpus", () -> {}));
        this.programme = scheduler
                .<Optional<BuildingProgramme>>derived(Optional.empty())
                .follow(
                        () -> new Input(live.analysis(), source.get()),
                        (input, work) ->
                                Optional.of(BuildingProgramme.of(input.analysis, input.source.knowledge.get())));
        programme.setWanted(false);
        programme.onChange(
                () -> programme.get().map(BuildingProgramme::distribution).ifPresent(this::compare));
        live.onChange(programme::refresh);
        source.onChange(() -> {
            notices.tell("Suggestions now come from " + source() + ".");
            source.get().onUse.run();
            programme.refresh();
        });
    }

    /** For any thread. It may take a second the first time. */
    public KnowledgeBase knowledge() {
        return source.get().knowledge.get();
    }

    /** Where the knowledge comes from, in a few words. */
    public String source() {
        return source.get().name;
    }

    /** What each room is for. It is not worked out until it is wanted. */
    public Derived<Optional<BuildingProgramme>> programme() {
        return programme;
    }

    private void compare(BehaviourDistribution now) {
        if (generation != document.generation() || last.shares().isEmpty()) {
            before = now;
        } else if (!last.equals(now)) {
            before = last;
        }
        generation = document.generation();
        double[] ratios = now.shares().keySet().stream()
                .filter(room -> before.of(room) > 0)
                .mapToDouble(room -> now.of(room) / before.of(room))
                .sorted()
                .toArray();
        scaling = ratios.length < 3 ? 1 : ratios[ratios.length / 2];
        last = now;
    }

    /** How the last edit that changed the distribution moved a share: up, down, or 0 if only with all the others. */
    public int change(String room, Activity activity) {
        double moved = last.of(room, activity) - scaling * before.of(room, activity);
        return Math.abs(moved) < UNCHANGED ? 0 : moved > 0 ? 1 : -1;
    }

    /**
     * Reads other sources in the background, and uses them once they are read.
     *
     * @param refused is told why they cannot be
     */
    public void use(List<Path> dumps, Optional<Path> vectors, Runnable done, Consumer<String> refused) {

        String name = (dumps.isEmpty()
                        ? "the starter corpus"
                        : dumps.stream()
                                .map(dump -> String.valueOf(dump.getFileName()))
                                .collect(Collectors.joining(", ")))
                + vectors.map(file -> ", with " + file.getFileName()).orElse("");
        source.compute(
                work -> {
                    KnowledgeBase read = new KnowledgeFiles(
                                    work, (file, share) -> source.meanwhile(work, () -> tellProgress(file, share)))
                            .read(dumps, vectors);
                    return new Source(() -> read, name, done);
                },
                refused);
    }

    private void tellProgress(Path file, double share) {
        notices.tell("Reading " + file.getFileName() + ": " + (int) (100 * share) + "%");
    }

    /** Carries out a sentence as one undo step, and hands over what to say of it. */
    public void say(String sentence, Consumer<Notices.News> reply) {
        List<String> selected = List.copyOf(document.selectedIds());
        act((analysis, work) -> Conversation.reply(sentence, selected, analysis, knowledge(), work), reply);
    }

    /** Adds one suggested piece to a room. */
    public void add(Room room, FurnitureClass type, Consumer<Notices.News> reply) {
        act((analysis, work) -> Conversation.adding(type, room, analysis, knowledge(), work), reply);
    }

    @SuppressWarnings("ReferenceEquality") // Any edit makes another plan.
    private void act(BiFunction<Analysis, Work, Conversation.Reply> change, Consumer<Notices.News> reply) {
        Plan plan = document.committed();
        Analysis known = live.analysis();
        int opened = document.generation();
        scheduler.aside(
                () -> {
                    Conversation.Reply made = change.apply(known.update(plan, Work.TO_THE_END), Work.TO_THE_END);
                    return () -> {
                        if (opened != document.generation()
                                || document.isPreviewing()
                                || (document.committed() != plan
                                        && document.redoName().isPresent())) {
                            reply.accept(new Notices.News("The plan changed meanwhile, so nothing was done.", true));
                        } else if (document.committed() == plan) {
                            document.edit(made.step(), same -> made.plan());
                            document.select(made.rooms());
                            reply.accept(new Notices.News(made.message(), false));
                        } else {
                            act(change, reply);
                        }
                    };
                },
                why -> reply.accept(new Notices.News(why, true)));
    }

    /** Adds an edge, or with no weight bans it. */
    public void assertEdge(Assertion edge) {
        document.edit(
                edge.denies() ? "Ban edge" : "Add edge",
                plan -> plan.withUsage(plan.usage().asserting(edge)));
    }

    public void setWeighting(double weighting) {
        document.editOnward(
                "Change weighting",
                plan -> plan.withUsage(plan.usage().withWeighting(Math.rint(100 * weighting) / 100)));
    }
}
