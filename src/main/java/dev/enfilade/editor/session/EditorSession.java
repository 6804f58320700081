package dev.enfilade.editor.session;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.importing.ImportReport;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the document and the models that follow it, and joins them up. Only the code that puts a window together holds a session:
 * a tool, a model or a panel is handed the parts that it uses.
 */
public final class EditorSession {
    private final Document document = new Document();
    private final Notices notices = new Notices();
    private final Playtest playtest = new Playtest();
    private final Scheduler scheduler;
    private final LiveAnalysis live;
    private final ProblemModel problems;
    private final RouteModel routeModel;
    private final SuggestionModel suggestions;
    private final CrowdModel crowd;

    /** A session with an empty plan. */
    public EditorSession(Scheduler scheduler) {
        this.scheduler = scheduler;
        live = new LiveAnalysis(document, scheduler);
        live.onChange(() -> playtest.follow(live.narration()));
        playtest.hintWith(new HintModel(playtest, scheduler));
        routeModel = new RouteModel(live, scheduler);
        suggestions = new SuggestionModel(document, live, scheduler, notices);
        crowd = new CrowdModel(document, live, scheduler, suggestions::knowledge);
        problems = new ProblemModel(document, live, scheduler, notices, playtest.solutions());
    }

    /** Puts another plan in the document, and forgets all that was worked out from the last. */
    public void open(PlanReader.Opened opened) {
        live.stop();
        problems.reset(opened.problems().stream()
                .filter(problem -> !isReviewed(problem, opened.plan()))
                .toList());
        playtest.reset();
        routeModel.setEnds(List.of());
        live.reset();
        document.open(opened.plan(), opened.planFile(), opened.sources());
    }

    /** The doubts and the scale that are kept with a picture are reviewed on the canvas, where they go once they are dealt with. */
    private static boolean isReviewed(Problem problem, Plan plan) {
        return plan.levels().stream()
                .flatMap(level -> Stream.ofNullable(level.underlay()))
                .anyMatch(underlay -> problem.code().equals(ImportReport.DOUBT)
                        || problem.message().equals(underlay.findings().scale()));
    }

    public Document document() {
        return document;
    }

    public Notices notices() {
        return notices;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public LiveAnalysis live() {
        return live;
    }

    public ProblemModel problems() {
        return problems;
    }

    public Playtest playtest() {
        return playtest;
    }

    public RouteModel routeModel() {
        return routeModel;
    }

    public SuggestionModel suggestions() {
        return suggestions;
    }

    public CrowdModel crowd() {
        return crowd;
    }
}
