package dev.enfilade.ui.panels;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.diagram.Diagram;
import dev.enfilade.editor.diagram.DiagramLabels;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.ui.common.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Paints a diagram, which is panned by dragging or with the arrow keys, and zoomed with the wheel or with + and -. */
final class DiagramView extends Region {
    private static final Font FONT = Font.font(11);
    private static final double FADED = 0.3;

    /** How near to a node, in pixels, the pointer must be. */
    private static final double REACH = 11;

    private final Canvas canvas = new Canvas();
    private final ReadOnlyBooleanProperty dark;
    private final Text ruler = new Text();
    private final Map<String, Double> widths = new HashMap<>();
    private final ObjectProperty<Optional<Diagram.Node>> hovered = new SimpleObjectProperty<>(Optional.empty());
    private Diagram diagram = Diagram.EMPTY;
    private Diagram.Lit lit = Diagram.Lit.NOTHING;
    private double spacing = 1;
    private Viewport view = new Viewport(Point.ORIGIN, 1, 0, 0);
    private Point dragged = Point.ORIGIN;

    /** Whether the designer has left the view alone since it was fitted. */
    private boolean fitted = true;

    private boolean stale;

    /**
     * An empty view.
     *
     * @param click is given the node that is clicked, or none for a click on the background
     */
    DiagramView(ReadOnlyBooleanProperty dark, Consumer<Optional<Diagram.Node>> click) {
        this.dark = dark;
        setId("diagram");
        setAccessibleText("Diagram of the graph");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        canvas.setManaged(false);
        getChildren().add(canvas);
        ruler.setFont(FONT);
        dark.addListener((property, was, now) -> repaint());
        setOnMousePressed(event -> {
            requestFocus();
            dragged = new Point(event.getX(), event.getY());
        });
        setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                look(view.panned(event.getX() - dragged.x(), event.getY() - dragged.y()));
                dragged = new Point(event.getX(), event.getY());
            }
        });
        setOnMouseClicked(event -> {
            if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                click.accept(nodeAt(event));
            }
        });
        setOnMouseMoved(event -> hovered.set(nodeAt(event)));
        setOnMouseExited(event -> hovered.set(Optional.empty()));
        cursorProperty().bind(hovered.map(node -> node.isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        setOnScroll(event -> look(view.zoomed(Math.pow(1.005, event.getDeltaY()), event.getX(), event.getY())));
        setOnZoom(event -> look(view.zoomed(event.getZoomFactor(), event.getX(), event.getY())));
        setOnKeyPressed(this::key);
    }

    ReadOnlyObjectProperty<Optional<Diagram.Node>> hovered() {
        return hovered;
    }

    Viewport viewport() {
        return view;
    }

    /** Shows a diagram. The view stays as it is for one that follows on from the last, unless it showed all and now would not. */
    void show(Diagram next, Diagram.Lit nowLit) {
        boolean another = diagram.nodes().isEmpty()
                || !next.view().equals(diagram.view())
                || next.byForces() != diagram.byForces();
        diagram = next;
        lit = nowLit;
        spacing = next.spacing();
        if (another) {
            widths.clear();
        }
        if (another || (fitted && !view.box().contains(next.box()))) {
            fit();
        }
        repaint();
    }

    /** Lights a selection, and pans to it if none of it is in view. */
    void light(Diagram.Lit now) {
        if (!now.equals(lit)) {
            lit = now;
            List<Point> points = (now.selected().isEmpty() ? now.neighbours() : now.selected())
                    .stream().map(diagram.points()::get).toList();
            if (!points.isEmpty() && points.stream().noneMatch(view.box()::contains)) {
                look(view.centredOn(points.get(0)));
            }
            repaint();
        }
    }

    void fit() {
        Box box = diagram.box();
        view = view.fitted(box.isEmpty() ? box : box.union(Box.around(box.centre(), spacing)));
        fitted = true;
        repaint();
    }

    private void look(Viewport next) {
        view = next;
        fitted = false;
        repaint();
    }

    private void key(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> look(view.panned(40, 0));
            case RIGHT -> look(view.panned(-40, 0));
            case UP -> look(view.panned(0, 40));
            case DOWN -> look(view.panned(0, -40));
            case PLUS, EQUALS, ADD -> look(view.zoomed(1.4, getWidth() / 2, getHeight() / 2));
            case MINUS, SUBTRACT -> look(view.zoomed(1 / 1.4, getWidth() / 2, getHeight() / 2));
            case DIGIT0, HOME -> fit();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private Optional<Diagram.Node> nodeAt(MouseEvent event) {
        return diagram.nodeAt(view.toPlan(event.getX(), event.getY()), REACH / view.scale())
                .map(diagram.nodes()::get);
    }

    /** Painting waits for the next layout, so that many changes cost one picture. */
    private void repaint() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() != view.width() || getHeight() != view.height()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            view = view.resized(getWidth(), getHeight());
            stale = true;
            if (fitted) {
                fit();
            }
        }
        if (stale) {
            stale = false;
            paint(canvas.getGraphicsContext2D());
        }
    }

    static DrawingStyle inkOf(Diagram.Bond bond) {
        return switch (bond) {
            case NEIGHBOUR -> DrawingStyle.DUAL;
            case WAY -> DrawingStyle.TRAVERSABLE;
            case STAIRS -> DrawingStyle.ACCESSIBILITY;
            case RELATION -> DrawingStyle.RELATION;
        };
    }

    private Color colour(DrawingStyle style) {
        return Widgets.colour(style, dark.get());
    }

    private void paint(GraphicsContext pen) {
        pen.setGlobalAlpha(1);
        pen.clearRect(0, 0, getWidth(), getHeight());
        pen.setFill(colour(DrawingStyle.RULER));
        pen.fillRect(0, 0, getWidth(), getHeight());
        List<Point> points = diagram.points().stream().map(view::toScreen).toList();
        double apart = spacing * view.scale();
        double radius = Math.max(1, Math.min(6, apart / 6));
        Box frame = new Box(0, 0, getWidth(), getHeight()).grown(REACH);
        for (boolean bright : List.of(false, true)) {
            pen.setGlobalAlpha(bright || lit.isEmpty() ? 1 : FADED);
            // Edges that are only a few pixels long would be a smear, and there are then very many.
            for (int i = 0; i < diagram.edges().size() && (bright || apart > 6); i++) {
                Diagram.Edge edge = diagram.edges().get(i);
                if (lit.edges().contains(i) == bright
                        && Box.of(points.get(edge.from()), points.get(edge.to()))
                                .meets(frame)) {
                    paintEdge(pen, edge, points, radius, bright);
                }
            }
            pen.setLineDashes();
            for (int i = 0; i < points.size(); i++) {
                if (lit.has(i) == bright && frame.contains(points.get(i))) {
                    paintNode(pen, i, points.get(i), bright ? Math.max(3, radius) : radius);
                }
            }
        }
        pen.setFont(FONT);
        pen.setTextBaseline(VPos.CENTER);
        DiagramLabels.of(diagram, lit, view, radius, this::widthOf).forEach(label -> paintLabel(pen, label));
    }

    private void paintEdge(GraphicsContext pen, Diagram.Edge edge, List<Point> points, double radius, boolean bright) {
        Point from = points.get(edge.from());
        Point to = points.get(edge.to());
        boolean wall = edge.bond() == Diagram.Bond.NEIGHBOUR;
        // Where the levels lie apart, the edges between them cross everything else.
        boolean faint = edge.bond() == Diagram.Bond.STAIRS
                && !bright
                && !diagram.captions().isEmpty();
        pen.setStroke(colour(inkOf(edge.bond())).deriveColor(0, 1, 1, faint ? FADED : 1));
        pen.setLineWidth((wall ? 0.8 : Math.min(1.6, 0.6 + radius / 4)) + (bright ? 0.7 : 0));
        pen.setLineDashes(wall && radius > 2 ? new double[] {3, 4} : new double[0]);
        if (edge.bond() != Diagram.Bond.RELATION) {
            pen.strokeLine(from.x(), from.y(), to.x(), to.y());
        } else if (from.distance(to) > 2 * radius) {
            Point control = from.part(to, 0.5).part(DiagramLabels.middle(edge, points), 2);
            Point back = control.minus(to).unit();
            Point tip = to.plus(back.times(radius + 1));
            pen.beginPath();
            pen.moveTo(from.x(), from.y());
            pen.quadraticCurveTo(control.x(), control.y(), tip.x(), tip.y());
            for (double turn : List.of(-25.0, 25.0)) {
                Point barb = tip.plus(back.turned(turn).times(8));
                pen.moveTo(tip.x(), tip.y());
                pen.lineTo(barb.x(), barb.y());
            }
            pen.stroke();
        }
    }

    private void paintNode(GraphicsContext pen, int node, Point at, double radius) {
        boolean selected = lit.selected().contains(node);
        Diagram.Shape shape = diagram.nodes().get(node).shape();
        pen.setFill(colour(
                selected
                        ? DrawingStyle.SELECTION
                        : shape == Diagram.Shape.DOOR ? DrawingStyle.NAVIGATION : DrawingStyle.DOOR));
        if (shape == Diagram.Shape.DOOR || radius < 2) {
            double half = Math.max(1, radius * 0.6);
            pen.fillRect(at.x() - half, at.y() - half, 2 * half, 2 * half);
        } else if (shape == Diagram.Shape.ELSEWHERE) {
            pen.setFill(colour(DrawingStyle.RULER));
            pen.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
            ring(pen, at, radius, inkOf(Diagram.Bond.STAIRS));
        } else {
            pen.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
        }
        if (selected) {
            ring(pen, at, radius + 3, DrawingStyle.SELECTION);
        }
    }

    private void ring(GraphicsContext pen, Point at, double radius, DrawingStyle style) {
        pen.setStroke(colour(style));
        pen.setLineWidth(1.5);
        pen.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }

    private void paintLabel(GraphicsContext pen, DiagramLabels.Placed label) {
        Box box = label.box();
        pen.setGlobalAlpha(label.role() == DiagramLabels.Role.FADED ? 0.55 : 0.82);
        pen.setFill(colour(DrawingStyle.RULER));
        pen.fillRoundRect(box.minX(), box.minY(), box.width(), box.height(), 5, 5);
        pen.setGlobalAlpha(label.role() == DiagramLabels.Role.FADED ? 0.6 : 1);
        pen.setFill(colour(
                switch (label.role()) {
                    case SELECTED -> DrawingStyle.SELECTION;
                    case NODE -> DrawingStyle.TEXT;
                    case FADED, EDGE -> DrawingStyle.QUIET_TEXT;
                    case CAPTION -> inkOf(Diagram.Bond.STAIRS);
                }));
        pen.fillText(
                label.text(), Math.rint(box.minX() + 2), Math.rint(box.centre().y()));
    }

    private double widthOf(String text) {
        return widths.computeIfAbsent(text, same -> {
            ruler.setText(text);
            return ruler.getLayoutBounds().getWidth();
        });
    }
}
