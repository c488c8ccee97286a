// Decodes a file of answers into the generated classes, and prints them as those classes write them.

import 'dart:convert';
import 'dart:io';

import 'package:septica/api.dart';

void main(List<String> args) {
  final answers = jsonDecode(File(args[0]).readAsStringSync());
  print(jsonEncode([for (final answer in answers) ApiClient.fromJson(answer['value'], answer['model'])]));
}
