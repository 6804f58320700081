package dev.enfilade.ui.common;

import dev.enfilade.people.crowd.SimulationResult;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;

/** A chart of how many people were in some rooms during a simulation: the selected rooms, or else the most crowded. */
public final class OccupancyChart extends LineChart<Number, Number> {
    private static final int MOST_ROOMS = 4;

    private Optional<SimulationResult> shown = Optional.empty();
    private List<String> rooms = List.of();
    private int leastPeak;

    public OccupancyChart() {
        super(new NumberAxis(), new NumberAxis());
        setId("occupancy");
        setAccessibleText("People in each room over time");
        setAnimated(false);
        setCreateSymbols(false);
        // Under a low chart, the legend would be left out.
        setLegendSide(Side.RIGHT);
        setMinSize(0, 0);
        getXAxis().setAutoRanging(false);
        getYAxis().setAutoRanging(false);
        Stream.of(getXAxis(), getYAxis()).forEach(axis -> ((NumberAxis) axis).setMinorTickVisible(false));
        setPadding(new Insets(5, 18, 0, 0));
        setVisible(false);
    }

    /** Keeps the scale of people at least so high, so that two charts can be compared. */
    public void reach(int people) {
        leastPeak = people;
    }

    public void show(Optional<SimulationResult> result, Set<String> selected) {
        List<SimulationResult.RoomFigures> all =
                result.map(SimulationResult::rooms).orElse(List.of());
        boolean chosen =
                all.stream().anyMatch(room -> selected.contains(room.room().id()));
        if (Widgets.isSame(result, shown) && rooms.equals(chosen ? List.copyOf(selected) : List.of())) {
            return;
        }
        shown = result;
        rooms = chosen ? List.copyOf(selected) : List.of();
        setVisible(result.isPresent());
        getData().clear();
        result.ifPresent(run -> {
            scale(run);
            all.stream()
                    .filter(room -> !chosen || selected.contains(room.room().id()))
                    .sorted(Comparator.comparingDouble(SimulationResult.RoomFigures::excessMinutes)
                            .thenComparingInt(SimulationResult.RoomFigures::peak)
                            .reversed())
                    .limit(MOST_ROOMS)
                    .forEach(room -> getData().add(series(room, run.nameOf(room.room()), run.interval())));
            int peak = Math.max(
                    leastPeak,
                    getData().stream()
                            .flatMap(series -> series.getData().stream())
                            .mapToInt(count -> count.getYValue().intValue())
                            .max()
                            .orElse(0));
            int step = IntStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500)
                    .filter(each -> peak < 5 * each)
                    .findFirst()
                    .orElse(1000);
            ((NumberAxis) getYAxis()).setTickUnit(step);
            ((NumberAxis) getYAxis()).setUpperBound(step * Math.floor(1 + (double) peak / step));
        });
    }

    private void scale(SimulationResult run) {
        NumberAxis time = (NumberAxis) getXAxis();
        time.setLowerBound(0);
        // The margin keeps the last time from being cut off.
        time.setUpperBound(1.05 * Math.max(60, run.seconds()));
        time.setTickUnit(60.0
                * IntStream.of(1, 5, 15, 30, 60, 120)
                        .filter(minutes -> run.seconds() / 60 / minutes <= 5)
                        .findFirst()
                        .orElse(360));
        time.setTickLabelFormatter(Widgets.shownAs(
                seconds -> run.scenario().clock(seconds.doubleValue()).substring(0, 5)));
    }

    private static Series<Number, Number> series(SimulationResult.RoomFigures room, String name, double interval) {
        Series<Number, Number> series = new Series<>();
        series.setName(name);
        series.getData()
                .setAll(IntStream.range(0, room.occupancy().size())
                        .mapToObj(count -> new Data<Number, Number>(
                                count * interval, room.occupancy().get(count)))
                        .toList());
        return series;
    }
}
