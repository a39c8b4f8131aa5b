import "./regions.js";
