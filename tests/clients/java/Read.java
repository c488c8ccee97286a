// Decodes a file of answers into the generated classes, and prints them as those classes write them.

import java.io.File;
import java.util.ArrayList;
import org.openapitools.client.ApiClient;

public class Read {
  public static void main(String[] args) throws Exception {
    var mapper = new ApiClient().getObjectMapper();
    var read = new ArrayList<Object>();
    for (var answer : mapper.readTree(new File(args[0]))) {
      var model = Class.forName("org.openapitools.client.model." + answer.get("model").asText());
      read.add(mapper.treeToValue(answer.get("value"), model));
    }
    mapper.writeValue(System.out, read);
  }
}
