// Stands in for package:intl. The generated client would use it for a date with no time, which the API lacks.

class DateFormat {
  DateFormat(String pattern);
}
