// Stands in for package:collection, which the generated client uses only to compare two models.

class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? one, Object? other) => throw UnimplementedError('The programs compare no models.');
}
