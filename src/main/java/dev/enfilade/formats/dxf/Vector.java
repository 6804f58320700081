package dev.enfilade.formats.dxf;

import dev.enfilade.geometry.Point;

/** A position or a displacement in the three dimensions of a drawing. */
record Vector(double x, double y, double z) {
    static final Vector ZERO = new Vector(0, 0, 0);
    static final Vector X = new Vector(1, 0, 0);
    static final Vector Y = new Vector(0, 1, 0);
    static final Vector Z = new Vector(0, 0, 1);

    Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
    }

    Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** This displacement at length one; the zero vector stays as it is. */
    Vector unit() {
        return length() == 0 ? this : times(1 / length());
    }

    /** As it is seen from above. */
    Point flat() {
        return new Point(x, y);
    }
}
