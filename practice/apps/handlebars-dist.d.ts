// The package's main entry needs Node; its browser build has the same shape.
declare module "handlebars/dist/handlebars.js" {
  import Handlebars from "handlebars";
  export default Handlebars;
}
