package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/** Finds the location of a point on one level in constant time: a grid whose every square lists the pieces that reach into it. */
final class LocationGrid {
    private static final int SQUARES_TO_A_PIECE = 12;

    private final Box extent;
    private final double side;
    private final int columns;
    private final List<List<LocationPiece>> squares = new ArrayList<>();

    LocationGrid(List<LocationPiece> pieces) {
        extent = pieces.stream().map(LocationGrid::reach).reduce(Box.EMPTY, Box::union);
        int wanted = SQUARES_TO_A_PIECE * pieces.size();
        side = pieces.isEmpty()
                ? 1
                : Math.max(Math.sqrt(extent.width() * extent.height() / wanted), extent.diagonal() / wanted);
        columns = pieces.isEmpty() ? 0 : column(extent.maxX()) + 1;
        for (int square = pieces.isEmpty() ? 0 : columns * (row(extent.maxY()) + 1); square > 0; square--) {
            squares.add(new ArrayList<>(0));
        }
        for (LocationPiece piece : pieces) {
            Box box = reach(piece);
            for (int row = row(box.minY()); row <= row(box.maxY()); row++) {
                for (int column = column(box.minX()); column <= column(box.maxX()); column++) {
                    squares.get(row * columns + column).add(piece);
                }
            }
        }
    }

    private static Box reach(LocationPiece piece) {
        return piece.walls().box().grown(LocationPiece.ON_THE_LINE);
    }

    private int column(double x) {
        return (int) ((x - extent.minX()) / side);
    }

    private int row(double y) {
        return (int) ((y - extent.minY()) / side);
    }

    Location at(Point point) {
        return extent.contains(point)
                ? LocationPiece.locate(squares.get(row(point.y()) * columns + column(point.x())), point)
                : Location.VOID;
    }
}
