// Stands in for package:http: the part that the generated client uses, on the SDK's own HttpClient.

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class Client {
  final _inner = HttpClient();

  Future<HttpClientResponse> send(AbortableRequest request) async {
    final sent = await _inner.openUrl(request.method, request.url);
    request.headers.forEach(sent.headers.set);
    sent.contentLength = request.bodyBytes.length;
    sent.add(request.bodyBytes);
    return sent.close();
  }

  void close() => _inner.close();
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];

  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> fields) => throw UnimplementedError('The API takes no forms.');
}

class Response {
  Response._(this.statusCode, this.headers, this.bodyBytes);

  final int statusCode;
  final Map<String, String> headers;
  final Uint8List bodyBytes;

  String get body => utf8.decode(bodyBytes);

  static Future<Response> fromStream(HttpClientResponse answer) async {
    final headers = <String, String>{};
    answer.headers.forEach((name, values) => headers[name] = values.join(','));
    final bytes = [await for (final chunk in answer) ...chunk];
    return Response._(answer.statusCode, headers, Uint8List.fromList(bytes));
  }
}

class ClientException implements Exception {}

// The rest is for uploads. The API has none, so it only has to compile.

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

mixin MultipartRequest on AbortableRequest {
  final fields = <String, String>{};
  final files = <MultipartFile>[];
}

class AbortableMultipartRequest extends AbortableRequest with MultipartRequest {
  AbortableMultipartRequest(super.method, super.url, {super.abortTrigger});
}

class AbortableStreamedRequest extends AbortableRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  int? contentLength;
  EventSink<List<int>> get sink => throw UnimplementedError('The API takes no uploads.');
}
